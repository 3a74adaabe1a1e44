import { createScorer } from "@mastra/core/evals";

const MAX_WORDS = 30;

export const brevity = createScorer({
  id: "brevity",
  description: `1 for a reply of up to ${MAX_WORDS} words, less for a longer one, 0 for none.`,
  type: "agent",
}).generateScore(({ run }) => {
  const words = run.output
    .flatMap((message) => message.content.parts)
    .flatMap((part) => (part.type === "text" && part.text.match(/\S+/g)) || []);
  return words.length === 0 ? 0 : Math.min(1, MAX_WORDS / words.length);
});
