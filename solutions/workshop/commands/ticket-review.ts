// Runs one ticket through stages 01 to 03, and writes a review of the run.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { classify } from "../../src/tickets/contracts.ts";
import { makePlan } from "../../src/tickets/plan.ts";
import { createReview } from "../../src/tickets/review.ts";
import { executePlan } from "../../src/tickets/runtime.ts";
import { createSampleTool } from "../../src/tickets/sample-tool.ts";
import { runCommand } from "./command.ts";
import { report, ticketOptions } from "./ticket-output.ts";

const USAGE =
  'Usage: npm run ticket:review "--" "MESSAGE" [--approve] [--id ID] [--out FOLDER]';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { ...ticketOptions, approve: { type: "boolean" } },
    allowPositionals: true,
  });
  if (positionals.length === 0) throw new Error(USAGE);

  const ticket = { id: values.id, message: positionals.join(" ") };
  const plan = makePlan(classify(ticket));
  const run = await executePlan(plan, createSampleTool(), {
    approved: values.approve,
  });
  report(createReview(plan, run), join(values.out, "review"));
  if (run.status === "suspended") console.log("To run it, add --approve.");
}

await runCommand(main);
