import "#workshop/environment.ts";
import { ferryModel } from "#workshop/stand-ins/ferry/index.ts";
import { createEmbeddingStandIn } from "#workshop/stand-ins/openai/embeddings.ts";
import { runCommand } from "../../src/ferry/commands.ts";
import { openDesk } from "../../src/ferry/desk.ts";
import { createOffice, HANDBOOK } from "../../src/ferry/samples.ts";

const typed = process.argv.slice(2);
const words = typed[0] ? typed : ["ask", "ines", "Can my dog travel?"];

const [, passengerId = "", ...message] = words;
const cues = message[0] ? [{ passengerId, message: message.join(" ") }] : [];
const openai = createEmbeddingStandIn({ respond: ferryModel(cues) });
const office = createOffice();
const desk = await openDesk({
  model: openai.model(),
  embedder: openai.embedder(),
  office,
  handbook: HANDBOOK,
  databaseUrl: "file:ferry.db",
});
await runCommand(desk, words);
console.log("Paid by this process:", office.paid);
