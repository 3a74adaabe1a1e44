import { DEFAULT_MODELS } from "../../../src/default-models.ts";
import {
  lastUserText,
  type ModelRequest,
  type Reply,
  type Rule,
} from "../openai/index.ts";
import { ownerRules } from "../owners/index.ts";

/** Offline, this model is made worse on purpose, so that scores have something to find. */
const WORDY_MODEL = DEFAULT_MODELS.cheap;

const PADDING =
  "Thank you for the question, which is an important one for the owner of a property. " +
  "I have had a look at the records for you, and what I found is below. " +
  "Please do let me know if there is more that I can do for you and your units.";

const ON_TOPIC =
  /unit|rent|earn|tenant|lease|invoice|statement|wohnung|miete|abrechnung|rechnung|vivienda|alquiler|extracto|factura|inquilino/i;

/** Goes by keywords. The prompt is the exchange, as JSON or as labelled lines. */
function judge(request: ModelRequest): Reply {
  const [question = "", reply = ""] =
    lastUserText(request).split(/\breply"?:/i);
  if (!ON_TOPIC.test(question) || !/\p{L}/u.test(reply)) {
    return {
      json: {
        reason: "The reply is about something else.",
        verdict: "off-topic",
      },
    };
  }
  return /€|Exampleton/.test(reply)
    ? {
        json: {
          reason: "It gives the facts that were asked for.",
          verdict: "answers",
        },
      }
    : {
        json: {
          reason: "It is on the subject, but gives no facts.",
          verdict: "partly",
        },
      };
}

/** The offline judge and the offline cheap backend. It goes before `ownerRules`. */
export const qualityRules: Rule = (request) => {
  // Mastra sends a judge's schema in the prompt when it does not know the model.
  const shape = request.schema ? JSON.stringify(request.schema) : request.text;
  if (shape.includes('"partly","off-topic"')) return judge(request);
  if (request.model !== WORDY_MODEL) return undefined;
  const reply = ownerRules(request);
  return reply && "text" in reply
    ? { text: `${PADDING} ${reply.text}` }
    : reply;
};
