import type { Agent } from "@mastra/core/agent";
import type { Progress, Turn, TurnLimits } from "./triage-types.ts";

export async function runCappedTurn(
  agent: Agent,
  message: string,
  limits: TurnLimits,
): Promise<Turn> {
  const reply = await agent.generate(message, {
    abortSignal: limits.deadline,
    modelSettings: { maxOutputTokens: Math.min(limits.maxTokens, 2000) },
    stopWhen: ({ steps }: Progress) =>
      steps.length === 10 ||
      steps
        .map(({ usage }) => usage.totalTokens)
        .reduce((left: number, used = 0) => left - used, limits.maxTokens) <= 0,
  });
  const { text } = reply;
  if (limits.deadline.aborted) return { text, ending: "time" };
  if (reply.suspendPayload) return { text, ending: "approval" };
  const isCut = ["length", "tool-calls"].includes(String(reply.finishReason));
  return { text, ending: isCut ? "budget" : "done" };
}
