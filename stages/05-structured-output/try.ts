import "#workshop/environment.ts";
import { offlineModel } from "#workshop/stand-ins/offline-model.ts";
import {
  createOpenAIStandIn,
  type Reply,
} from "#workshop/stand-ins/openai/index.ts";
import { createExtractWorkflow } from "../../src/memes/extract.ts";

const complaint = "Conference Wi-Fi sucks";

const replies = {
  invalid: { json: { mood: "furious" } },
  refusal: { refusal: "I cannot help with that." },
} satisfies Record<string, Reply>;
/** The model gives these first, and then answers properly. */
const firstReplies: (keyof typeof replies)[] = [];

const openai = createOpenAIStandIn({
  script: firstReplies.map((name) => replies[name]),
  respond: offlineModel,
});
const run = await createExtractWorkflow(openai.model()).createRun();
const outcome = await run.start({ inputData: { complaint } });

for (const { messages } of openai.requests) {
  console.log(`Prompt: ${messages.map(({ text }) => text).join("\n")}\n`);
}
if (outcome.status === "success") console.log(outcome.result);
if (outcome.status === "failed") console.log(outcome.error.message);
console.log(`Model calls: ${openai.requests.length}`);
