import "#workshop/environment.ts";
import { createOncallAgent } from "../../src/mastra/agents/oncall-agent.ts";
import { createApp, decide, listPending } from "../../src/oncall/approvals.ts";
import { chooseModel } from "../../src/oncall/choose-model.ts";
import { createFleet } from "../../src/oncall/fleet.ts";
import { ask } from "../../src/oncall/reply.ts";
import { createServices } from "../../src/services.ts";
import { isOn } from "../../src/settings.ts";

/** A message, or "approve" or "decline" for the call that is shown as waiting. */
const said = process.argv.slice(2).join(" ") || "What is wrong with checkout?";

const { ONCALL_MODEL } = process.env;
const model =
  ONCALL_MODEL && isOn(process.env, "LIVE_MODEL")
    ? chooseModel(ONCALL_MODEL)
    : createServices(process.env).models.strong;
const fleet = createFleet();
const app = createApp(createOncallAgent({ model, fleet }), "file:oncall.db");
const agent = app.getAgent("oncall");

const stopper = new AbortController();
process.once("SIGINT", () => stopper.abort());
const listener = {
  signal: stopper.signal,
  onText: (piece: string) => process.stdout.write(piece),
};

async function respond(): Promise<string> {
  if (said !== "approve" && said !== "decline") {
    return (await ask(agent, said, listener)).status;
  }
  const [pending] = await listPending(agent);
  if (!pending) return "nothing was waiting";
  return (await decide(agent, pending, said === "approve", listener)).status;
}

console.log(`\nStatus: ${await respond()}`);
console.log("Restarted by this process:", fleet.restarts);
const [next] = await listPending(agent);
if (next)
  console.log("Waiting for approve or decline:", next.toolName, next.details);
