import { DEFAULT_MODELS } from "../default-models.ts";

/** US dollars for a million tokens, by model id. */
export type Prices = Record<string, { input: number; output: number }>;

/** Example figures. Prices change, so check your provider's before you budget. */
export const PRICES: Prices = {
  [DEFAULT_MODELS.strong]: { input: 1, output: 5 },
  [DEFAULT_MODELS.cheap]: { input: 0.1, output: 0.5 },
  // A stored trace outlives the model that answered it.
  "gpt-4.1": { input: 2, output: 8 },
  "gpt-4.1-mini": { input: 0.4, output: 1.6 },
  "gpt-4.1-nano": { input: 0.1, output: 0.4 },
};
