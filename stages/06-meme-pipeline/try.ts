import "#workshop/environment.ts";
import { LibSQLStore } from "@mastra/libsql";
import { withStorage } from "#workshop/register.ts";
import { createImgflipStandIn } from "#workshop/stand-ins/imgflip/index.ts";
import { offlineModel } from "#workshop/stand-ins/offline-model.ts";
import { createOpenAIStandIn } from "#workshop/stand-ins/openai/index.ts";
import { createMemeWorkflow, rerunFrom } from "../../src/memes/workflow.ts";
import { createServices } from "../../src/services.ts";

const complaint = "The printer ate my boarding pass";
const rerunStep = "write-captions";
const imgflipIsDownOnce = false;

const openai = createOpenAIStandIn({ respond: offlineModel });
const imgflip = createImgflipStandIn();
if (imgflipIsDownOnce) imgflip.fail("caption_image", "server");

const services = createServices({}, { standIns: { openai, imgflip } });
const meme = withStorage(
  new LibSQLStore({ id: "try", url: ":memory:" }),
  createMemeWorkflow(services),
);

const run = await meme.createRun();
const first = await run.start({ inputData: { complaint } });
for (const [id, step] of Object.entries(first.steps)) {
  if (step.status === "success") console.log(id, step.output);
  if (step.status === "failed") console.log(id, "FAILED:", step.error.message);
}
console.log(`\nFirst run: ${first.status}`);
console.log(`Model calls: ${openai.requests.splice(0).length}`);

if (rerunStep in first.steps) {
  const second = await rerunFrom(meme, run.runId, rerunStep);
  console.log(`\nAgain from ${rerunStep}: ${second.status}`);
  console.log(`Model calls: ${openai.requests.length}`);
}
