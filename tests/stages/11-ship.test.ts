import "./11-ship/task-1.ts";
import "./11-ship/task-2.ts";
import "./11-ship/task-3.ts";
import "./11-ship/task-4.ts";
import "./11-ship/task-5.ts";
import "./11-ship/task-6.ts";
