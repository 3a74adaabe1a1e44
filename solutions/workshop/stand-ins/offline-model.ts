import { memeRules } from "./memes/index.ts";
import type { Responder, Rule } from "./openai/index.ts";
import { ownerRules } from "./owners/index.ts";
import { qualityRules } from "./quality/index.ts";

// The meme rules come last, since they have an answer to anything.
const RULES: Rule[] = [qualityRules, ownerRules];

/**
 * What answers while you are offline: rules, not a language model. Like a
 * model, it knows only what is in the request.
 */
export const offlineModel: Responder = (request) => {
  for (const rule of RULES) {
    const reply = rule(request);
    if (reply) return reply;
  }
  return memeRules(request);
};
