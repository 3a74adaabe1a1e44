import "./05-structured-output/task-1.ts";
import "./05-structured-output/task-2.ts";
import "./05-structured-output/task-3.ts";
import "./05-structured-output/task-4.ts";
