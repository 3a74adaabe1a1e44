import "#workshop/environment.ts";
import { createTrackerStandIn } from "#workshop/stand-ins/tracker.ts";
import { askTrustingAgent, askYourAgent } from "#workshop/triage-trial.ts";
import { createServices } from "../../src/services.ts";

const question = "What is OPS-2 about?";
const maxTokens = 5000;
const isTrackerDown = false;

for (const ask of [askTrustingAgent, askYourAgent]) {
  const tracker = createTrackerStandIn();
  if (isTrackerDown) tracker.outage = "503";
  const { text, ending } = await ask({
    model: createServices(process.env).models.strong,
    tracker,
    question,
    maxTokens,
    deadline: AbortSignal.timeout(60_000),
  });
  console.log(`\n${ask.name}: ${ending}\n${text}`);
  console.log("The tracker ran:", tracker.calls.join(", ") || "nothing");
}
