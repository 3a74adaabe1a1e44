import type { MastraScorer } from "@mastra/core/evals";
import { expect } from "vitest";
import { random } from "../support/random.ts";

function message(role: "user" | "assistant", text: string) {
  const parts = [{ type: "text", text }];
  return {
    id: role,
    role,
    createdAt: new Date(0),
    content: { format: 2, parts },
  };
}

/** Runs a scorer on one question and its reply, as Mastra would after a run. */
export function mark(scorer: MastraScorer, question: string, reply: string) {
  return scorer.run({
    input: {
      inputMessages: [message("user", question)],
      rememberedMessages: [],
      systemMessages: [],
      taggedSystemMessages: {},
    },
    output: [message("assistant", reply)],
  });
}

/** Checks what every scorer must declare. */
export function expectDeclared(scorer: MastraScorer, id: string) {
  expect(scorer.id, "the scorer's id").toBe(id);
  expect(scorer.type, `the type of ${id}`).toBe("agent");
  expect(scorer.description, `the description of ${id}`).toMatch(/\S/);
}

/** This many made-up words. */
export function words(count: number, separator = " "): string {
  return Array.from({ length: count }, random(`${count} words`).word).join(
    separator,
  );
}
