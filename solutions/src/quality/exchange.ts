import type {
  ScorerRunInputForAgent,
  ScorerRunOutputForAgent,
} from "@mastra/core/evals";
import { z } from "zod";

/** What a scorer of `type: "agent"` receives. A run that failed has no output. */
interface AgentRun {
  input?: ScorerRunInputForAgent;
  output: ScorerRunOutputForAgent | null;
}

function textOf(messages: ScorerRunOutputForAgent, role: string): string {
  return messages
    .filter((message) => message.role === role)
    .flatMap((message) => message.content.parts)
    .flatMap((part) => (part.type === "text" ? [part.text] : []))
    .join("\n")
    .trim();
}

/** The words of a run, without its tool calls. Either may be empty. */
export function exchangeOf(run: AgentRun): { question: string; reply: string } {
  return {
    question: textOf(run.input?.inputMessages ?? [], "user"),
    reply: textOf(run.output ?? [], "assistant"),
  };
}

/** What the judge answers. The reason comes first, so that it is written first. */
export const judgementSchema = z.object({
  reason: z.string(),
  verdict: z.enum(["answers", "partly", "off-topic"]),
});
