import { MastraError } from "@mastra/core/error";
import { z } from "zod";
import { createSpecialist } from "../../../src/memes/specialist.ts";
import {
  createOpenAIStandIn,
  type ScriptEntry,
} from "#workshop/stand-ins/openai/index.ts";

/** The lesson's rule: a badge has room for four characters. */
export const badgeSchema = z.object({ label: z.string().max(4) });

/** An agent whose model gives these replies, in order. */
export function agentSaying(...script: ScriptEntry[]) {
  const openai = createOpenAIStandIn({ script });
  const agent = createSpecialist(openai.model(), "Write a badge.");
  return { agent, requests: openai.requests };
}

export const INVALID = "STRUCTURED_OUTPUT_SCHEMA_VALIDATION_FAILED";
export const REFUSED = "STRUCTURED_OUTPUT_TRUNCATED";

export function mastraError(
  id: Uppercase<string>,
  text: string,
  value?: string,
) {
  const details = value === undefined ? undefined : { value };
  return new MastraError({
    id,
    domain: "AGENT",
    category: "USER",
    text,
    details,
  });
}

/**
 * An agent whose `generate` throws or gives each of these in turn, with no
 * model behind it. `undefined` is an empty reply.
 */
export function agentGiving(...outcomes: (Error | object | undefined)[]) {
  const { agent } = agentSaying();
  const prompts: string[] = [];
  agent.generate = (async (prompt: unknown) => {
    const object = outcomes[prompts.length];
    prompts.push(typeof prompt === "string" ? prompt : JSON.stringify(prompt));
    if (object instanceof Error) throw object;
    return { object, text: JSON.stringify(object) ?? "", finishReason: "stop" };
  }) as never;
  return { agent, prompts };
}
