import type { Agent } from "@mastra/core/agent";
import type { Progress, Turn, TurnLimits } from "./triage-types.ts";

/** What Mastra's finish reasons mean here. */
const ENDINGS: Record<string, Turn["ending"]> = {
  suspended: "approval",
  aborted: "time",
  length: "budget",
  "tool-calls": "budget",
};

/** Answers one message within the limits, and says how the turn ended. */
export async function runCappedTurn(
  agent: Agent,
  message: string,
  { maxTokens, deadline }: TurnLimits,
): Promise<Turn> {
  const { text, finishReason } = await agent.generate(message, {
    abortSignal: deadline,
    maxSteps: 10,
    modelSettings: { maxOutputTokens: maxTokens },
    stopWhen: ({ steps }: Progress) => {
      let spent = 0;
      for (const { usage } of steps) spent += usage.totalTokens ?? 0;
      return spent >= maxTokens;
    },
  });
  return { text, ending: ENDINGS[String(finishReason)] ?? "done" };
}
