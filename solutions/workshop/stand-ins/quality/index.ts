import { DEFAULT_MODELS } from "../../../src/default-models.ts";
import { giveUp, ONLY_RULES } from "../general/admit.ts";
import { lastUserText, type Reply, type Rule } from "../openai/index.ts";
import { ON_TOPIC } from "../owners/assistant.ts";
import { ownerRules } from "../owners/index.ts";

/** Offline, this model is made worse on purpose, so that scores have something to find. */
const WORDY_MODEL = DEFAULT_MODELS.cheap;

const PADDING =
  "Thank you for the question, which is an important one for the owner of a property. " +
  "I have had a look at the records for you, and what I found is below. " +
  "Please do let me know if there is more that I can do for you and your units.";

/** An amount or an address, as the offline assistant writes them. */
const FACTS = /€-?\d+\.\d\d|Exampleton/;

/**
 * Goes by keywords, and needs no labels: the subject must come up in two
 * stretches of the prompt, one taken for the question and one for the reply.
 */
function judge(prompt: string): Reply {
  const say = (verdict: string, reason: string) => ({
    json: { reason, verdict },
  });
  const mentions = prompt
    .split(/[?:"“<\n]|\. /)
    .filter((part) => ON_TOPIC.test(part)).length;
  const admitted = prompt.includes(ONLY_RULES);
  if (mentions === 0 && !admitted)
    giveUp("judge an exchange that is not about an owner's units");
  if (FACTS.test(prompt))
    return say("answers", "It gives the facts that were asked for.");
  return mentions < 2 || admitted
    ? say("off-topic", "The reply is about something else.")
    : say("partly", "It is on the subject, but gives no facts.");
}

/** The offline judge and the offline cheap backend. It goes before `ownerRules`. */
export const qualityRules: Rule = (request) => {
  // Mastra sends a judge's schema in the prompt when it does not know the model.
  const shape = request.schema ? JSON.stringify(request.schema) : request.text;
  if (shape.includes('"partly","off-topic"'))
    return judge(lastUserText(request));
  if (request.model !== WORDY_MODEL) return undefined;
  const reply = ownerRules(request);
  return reply && "text" in reply
    ? { text: `${PADDING} ${reply.text}` }
    : reply;
};
