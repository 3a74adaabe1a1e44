import "./13-retrieval/task-1.ts";
import "./13-retrieval/task-2.ts";
import "./13-retrieval/task-3.ts";
import "./13-retrieval/task-4.ts";
import "./13-retrieval/task-5.ts";
