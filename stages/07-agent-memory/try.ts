import "#workshop/environment.ts";
import { mkdirSync } from "node:fs";
import { LibSQLStore } from "@mastra/libsql";
import { createMemeAgent } from "../../src/memes/agent.ts";
import { chat } from "../../src/memes/chat.ts";
import { createMemeWorkflow } from "../../src/memes/workflow.ts";
import { createServices } from "../../src/services.ts";

const [userId, threadId, ...words] = process.argv.slice(2);
if (!userId || !threadId || words.length === 0) {
  console.error('Add a user, a thread and a message: ada general "Hello"');
  process.exit(1);
}

mkdirSync("out", { recursive: true });
const services = createServices(process.env);
const agent = createMemeAgent({
  model: services.models.strong,
  workflow: createMemeWorkflow(services),
  storage: new LibSQLStore({ id: "chat", url: "file:out/chat.db" }),
});

const reply = await chat(agent, { userId, threadId, text: words.join(" ") });
console.dir(reply, { depth: null });
