import type { Model } from "../model.ts";
import type { Kind } from "./entries.ts";
import { createExtractor, type Extractor } from "./extractor.ts";

export type Extractors = Record<Kind, Extractor>;

/** One extractor for each kind of document, shared by every run. */
export function createExtractors(model: Model): Extractors {
  return {
    lease: createExtractor("lease", model),
    statement: createExtractor("statement", model),
    invoice: createExtractor("invoice", model),
  };
}
