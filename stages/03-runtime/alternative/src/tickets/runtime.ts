// A class that counts down, recursion for retries, and exceptions to stop.
import { classify } from "./contracts.ts";
import { makePlan, type Plan, validatePlan } from "./plan.ts";
import { Halt, Session, type Tool } from "./session.ts";

export type { Tool };

interface Options {
  approved?: boolean;
  maxCalls?: number;
  maxAttempts?: number;
}

function checkLimit(value: number, most: number): void {
  if (!Number.isInteger(value) || value < 1 || value > most) {
    throw new RangeError(`Expected a whole number from 1 to ${most}.`);
  }
}

export async function executePlan(
  raw: unknown,
  tool: Tool,
  { approved = false, maxCalls = 3, maxAttempts = 2 }: Options = {},
) {
  if (typeof approved !== "boolean") throw new TypeError("Not a boolean.");
  checkLimit(maxCalls, 100);
  checkLimit(maxAttempts, 10);
  const plan: Plan = JSON.parse(JSON.stringify(validatePlan(raw)));
  if (plan.requiresApproval && !approved) {
    return { status: "suspended" as const, trace: [], checkpoint: plan };
  }

  const session = new Session(tool, maxCalls);
  const { trace } = session;
  try {
    let answer = "";
    for (const [index, action] of plan.actions.entries()) {
      session.reserve(plan.actions.length - index);
      const limit = { lookup: maxAttempts, update: 1 }[action.tool];
      answer += `${await session.perform(action, limit)}\n`;
    }
    const result = {
      calls: trace.length,
      answer: answer.trimEnd(),
      ticketId: plan.ticket.id,
    };
    return { status: "complete" as const, trace, result };
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    return { status: "failed" as const, trace, reason: error.message };
  }
}

export async function runTicket(raw: unknown, tool: Tool, options?: Options) {
  const plan = makePlan(classify(raw));
  return await executePlan(plan, tool, options);
}
