import "./14-guardrails/task-1.ts";
import "./14-guardrails/task-2.ts";
import "./14-guardrails/task-3.ts";
import "./14-guardrails/task-4.ts";
import "./14-guardrails/task-5.ts";
import "./14-guardrails/task-6.ts";
