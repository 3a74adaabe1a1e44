import { giveUp, listed } from "./general/admit.ts";
import { takeTurn } from "./general/agent.ts";
import { fill } from "./general/fill.ts";
import { valuesIn } from "./general/values.ts";
import { memeAgent } from "./memes/agent.ts";
import { memeFields } from "./memes/structured.ts";
import { oncallRules } from "./oncall/index.ts";
import {
  type JsonSchema,
  lastUserText,
  type Reply,
  type Responder,
} from "./openai/index.ts";
import { ownerRules } from "./owners/index.ts";
import { qualityRules } from "./quality/index.ts";

function answerWithObject(prompt: string, schema: JsonSchema): Reply {
  const [known, stated] = [
    memeFields(prompt, schema),
    valuesIn(prompt, schema),
  ];
  const { value, missing } = fill(
    schema,
    (field) => known(field) ?? stated(field),
  );
  return missing.length > 0
    ? giveUp(`work out ${listed(missing)}`)
    : { json: value };
}

/**
 * What answers while you are offline: rules, not a language model. Like a
 * model, it knows only what is in the request. The rules for the course's own
 * agents go first, and the general ones take whatever they pass on.
 */
export const offlineModel: Responder = (request) =>
  qualityRules(request) ??
  (request.schema
    ? answerWithObject(lastUserText(request), request.schema)
    : (ownerRules(request) ??
      oncallRules(request) ??
      memeAgent(request) ??
      takeTurn(request)));
