import "./15-subagents/task-1.ts";
import "./15-subagents/task-2.ts";
import "./15-subagents/task-3.ts";
import "./15-subagents/task-4.ts";
import "./15-subagents/task-5.ts";
import "./15-subagents/task-6.ts";
