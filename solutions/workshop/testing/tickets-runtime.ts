import { executePlan } from "../../src/tickets/runtime.ts";
import { type Reply, scriptedTool, show } from "./tickets.ts";

/** Executes a plan against a scripted tool. `call` describes it for failures. */
export async function execute(
  plan: unknown,
  replies: Reply[] = [],
  options?: object,
) {
  const { tool, calls } = scriptedTool(...replies);
  const shown = replies.map((reply) =>
    typeof reply === "string" ? show(reply) : "a throw",
  );
  const script = shown.length > 6 ? [...shown.slice(0, 6), "…"] : shown;
  const call =
    `executePlan(${show(plan)}, tool, ${show(options ?? {})})` +
    `, where the tool gives ${[...script, '"ok"'].join(", then ")}`;
  const run = await executePlan(plan, tool, options);
  return { run, calls, call };
}

/** What `executePlan` returns for a plan from `planOf` that completes. */
export function completeRun(answer: string, trace: unknown[]) {
  const result = { ticketId: "T-1", answer, calls: trace.length };
  return { status: "complete", result, trace };
}
