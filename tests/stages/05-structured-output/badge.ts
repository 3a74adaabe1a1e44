import { z } from "zod";
import { createSpecialist } from "../../../src/memes/specialist.ts";
import {
  createOpenAIStandIn,
  type ScriptEntry,
} from "../../../src/stand-ins/openai/index.ts";

/** The lesson's rule: a badge has room for four characters. */
export const badgeSchema = z.object({ label: z.string().max(4) });

/** An agent whose model gives these replies, in order. */
export function agentSaying(...script: ScriptEntry[]) {
  const openai = createOpenAIStandIn({ script });
  const agent = createSpecialist(openai.model(), "Write a badge.");
  return { agent, requests: openai.requests };
}
