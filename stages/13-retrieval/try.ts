import "#workshop/environment.ts";
import { InMemoryStore } from "@mastra/core/storage";
import { createRunbookAgent } from "../../src/mastra/agents/runbook-agent.ts";
import { ask } from "../../src/oncall/runbooks/ask.ts";
import { openSampleLibrary } from "../../src/oncall/runbooks/samples.ts";
import { createServices } from "../../src/services.ts";

const team = "shop";
/** Each message starts a new thread, so the last six messages are no help. */
const messages: [userId: string, text: string][] = [
  ["ada", "The disk is full. What do I do?"],
  ["ada", "Call me Captain."],
  ["ada", "Note: the backup job filled the disk."],
  ["ada", "What is my name?"],
  ["ada", "What did I say about the backup?"],
  ["ben", "What did I say about the backup?"],
];

const model = createServices(process.env).models.strong;
const library = await openSampleLibrary(process.env);
const agent = createRunbookAgent(model, library, new InMemoryStore());

for (const [userId, text] of messages) {
  const threadId = crypto.randomUUID();
  const answer = await ask(agent, { userId, team, threadId, text });
  console.log(`${userId}: ${text}\n${answer.text}`);
  console.log(`Sources: ${answer.sources.join(", ") || "none"}\n`);
}
