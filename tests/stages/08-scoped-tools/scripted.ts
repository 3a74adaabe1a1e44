import type { Kind } from "../../../src/owners/entries.ts";
import { createExtractor } from "../../../src/owners/extractor.ts";
import {
  createOpenAIStandIn,
  type Reply,
} from "../../../src/stand-ins/openai/index.ts";

/** Your extractor, on a model that gives these replies and then only talks. */
export function scriptedExtractor(kind: Kind, ...script: Reply[]) {
  const respond = () => ({ text: "Anything else?" });
  const { model, requests } = createOpenAIStandIn({ script, respond });
  const extractor = createExtractor(kind, model());
  const extract = (prompt = "A document") => extractor.extract(prompt);
  return { agent: extractor.agent, extract, requests };
}
