// What a learner needs to call the shared model. Pages load this, so it imports nothing.

/** A room's code as it is shown, from however it was typed. */
export function tidyCode(typed: string): string {
  const characters = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  return characters.replace(/...(?=.)/g, "$&-");
}

/** The lines of a workspace's .env that use the shared model. `models` has the cheapest first. */
export function sharedModelSettings(baseUrl: string, code: string, models: string[]): string[] {
  return [
    "LIVE_MODEL=true",
    `OPENAI_BASE_URL=${baseUrl}`,
    `OPENAI_API_KEY=${code}`,
    `CHEAP_MODEL=${models[0]}`,
    `STRONG_MODEL=${models.at(-1)}`,
  ];
}
