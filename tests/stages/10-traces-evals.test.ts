import "./10-traces-evals/task-1.ts";
import "./10-traces-evals/task-2.ts";
import "./10-traces-evals/task-3.ts";
import "./10-traces-evals/task-4.ts";
import "./10-traces-evals/task-5.ts";
import "./10-traces-evals/task-6.ts";
