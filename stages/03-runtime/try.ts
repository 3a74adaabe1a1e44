import { classify } from "../../src/tickets/contracts.ts";
import { makePlan } from "../../src/tickets/plan.ts";
import { executePlan, type Tool } from "../../src/tickets/runtime.ts";
import { createSampleTool } from "../../src/tickets/sample-tool.ts";

const message = "Find the workshop policy";
const options = { maxCalls: 3, maxAttempts: 2, approved: false };
const trouble = { blankReplies: 1, throws: false };

const helpDesk = createSampleTool();
let calls = 0;
const tool: Tool = async (name, query) => {
  calls++;
  if (trouble.throws) throw new Error("The help desk is down.");
  return calls <= trouble.blankReplies ? "" : helpDesk(name, query);
};

const plan = makePlan(classify({ id: "T-1", message }));
console.dir(await executePlan(plan, tool, options), { depth: null });
console.log(`Tool calls: ${calls}`);
