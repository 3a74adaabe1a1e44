import type { ErrorTrail } from "../error-trail.ts";
import { inSourceWords } from "../compile/source-words.ts";
import type { ChatMessage, ViewState } from "./protocol.ts";
import { errorText } from "./run.ts";

/** Gives a failed run or tool call the line of its error, which Mastra leaves out. */
export function withErrorLines(update: ViewState, trail: ErrorTrail): ViewState {
  const { run, messages } = update;
  const locate = (part: ChatMessage["parts"][number]): typeof part =>
    part.type === "tool" && part.status === "failed"
      ? { ...part, errorAt: trail.quotedIn(errorText(part.result))?.location }
      : part;
  return {
    ...update,
    ...(run?.error && {
      run: {
        ...run,
        error: inSourceWords(run.error),
        errorAt: trail.quotedIn(run.error)?.location,
      },
    }),
    ...(messages && { messages: messages.map((it) => ({ ...it, parts: it.parts.map(locate) })) }),
  };
}
