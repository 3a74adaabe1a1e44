import "./07-agent-memory/task-1.ts";
import "./07-agent-memory/task-2.ts";
import "./07-agent-memory/task-3.ts";
import "./07-agent-memory/task-4.ts";
import "./07-agent-memory/task-5.ts";
