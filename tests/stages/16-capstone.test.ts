import "./16-capstone/task-1.ts";
import "./16-capstone/task-2.ts";
import "./16-capstone/task-3.ts";
import "./16-capstone/task-4.ts";
import "./16-capstone/task-5.ts";
