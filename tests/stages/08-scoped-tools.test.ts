import "./08-scoped-tools/task-1.ts";
import "./08-scoped-tools/task-2.ts";
import "./08-scoped-tools/task-3.ts";
import "./08-scoped-tools/task-4.ts";
import "./08-scoped-tools/task-5.ts";
import "./08-scoped-tools/task-6.ts";
