/** US dollars for a million tokens, by model id. */
export type Prices = Record<string, { input: number; output: number }>;

/** Example figures. Prices change, so check your provider's before you budget. */
export const PRICES: Prices = {
  "gpt-4.1": { input: 2, output: 8 },
  "gpt-4.1-mini": { input: 0.4, output: 1.6 },
  "gpt-4.1-nano": { input: 0.1, output: 0.4 },
};
