import "./09-durable-pipeline/task-1.ts";
import "./09-durable-pipeline/task-2.ts";
import "./09-durable-pipeline/task-3.ts";
import "./09-durable-pipeline/task-4.ts";
import "./09-durable-pipeline/task-5.ts";
import "./09-durable-pipeline/task-6.ts";
