import type { Kind } from "../../../src/owners/entries.ts";
import { createExtractor } from "../../../src/owners/extractor.ts";
import {
  createOpenAIStandIn,
  type Model,
  type ScriptEntry,
} from "#workshop/stand-ins/openai/index.ts";
import { createErrorLog } from "#workshop/testing/thrown.ts";

/** Your extractor, and a log of what its tool throws. */
export async function watchedExtractor(kind: Kind, model: Model) {
  const extractor = createExtractor(kind, model);
  const log = createErrorLog();
  log.watchTools(await extractor.agent.listTools());
  return { extractor, log };
}

/** Your extractor, on a model that gives these replies and then only talks. */
export async function scriptedExtractor(kind: Kind, ...script: ScriptEntry[]) {
  const respond = () => ({ text: "Anything else?" });
  const { model, requests } = createOpenAIStandIn({ script, respond });
  const { extractor, log } = await watchedExtractor(kind, model());
  const attempt = (prompt = "A document") => extractor.extract(prompt);

  /** For a good reply. If the tool threw, that is why there is no entry. */
  const extract = (prompt?: string) =>
    attempt(prompt).catch((error) => {
      throw log.errors.at(-1) ?? error;
    });
  return { agent: extractor.agent, attempt, extract, requests };
}
