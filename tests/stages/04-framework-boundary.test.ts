import "./04-framework-boundary/task-1.ts";
import "./04-framework-boundary/task-2.ts";
import "./04-framework-boundary/task-3.ts";
import "./04-framework-boundary/task-4.ts";
import "./04-framework-boundary/task-5.ts";
import "./04-framework-boundary/task-6.ts";
