import "#workshop/environment.ts";
import { createTeam } from "../../src/mastra/agents/team.ts";

const question = "Why is checkout failing? Write a status note.";

const reply = await createTeam(process.env).generate(question);
for (const { payload } of reply.toolCalls) {
  console.log("The lead calls", payload.toolName, payload.args);
}
console.log("It answers:", reply.text);
