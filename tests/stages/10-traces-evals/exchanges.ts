import type { MastraScorer } from "@mastra/core/evals";
import { expect } from "vitest";
import { random } from "#workshop/testing/random.ts";

function message(role: "user" | "assistant", text: string) {
  const parts = [{ type: "text", text }];
  return {
    id: role,
    role,
    createdAt: new Date(0),
    content: { format: 2, parts },
  };
}

/**
 * Runs a scorer on one question and its reply, as Mastra would after a run.
 * A model that speaks before and after a tool call replies in several parts.
 */
export function mark(
  scorer: MastraScorer,
  question: string,
  ...reply: string[]
) {
  const input = {
    inputMessages: [message("user", question)],
    rememberedMessages: [],
    systemMessages: [],
    taggedSystemMessages: {},
  };
  const output = reply.map((part) => message("assistant", part));
  return scorer.run({ input, output }).catch((error) => {
    // Mastra wraps what a scorer's step throws, and keeps only a plain copy.
    let original = error;
    while (original.cause) original = original.cause;
    const { name, message, stack } = original;
    throw Object.assign(new Error(message), { name, stack });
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
