import "./03-runtime/task-1.ts";
import "./03-runtime/task-2.ts";
import "./03-runtime/task-3.ts";
import "./03-runtime/task-4.ts";
import "./03-runtime/task-5.ts";
import "./03-runtime/task-6.ts";
