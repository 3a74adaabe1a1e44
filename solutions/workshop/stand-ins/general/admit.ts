import { ApiError } from "../openai/errors.ts";

export const ONLY_RULES = "The offline model is a set of rules, not an AI";

/** `task` follows "it cannot". */
export const admit = (task: string): string =>
  `${ONLY_RULES}, and it cannot ${task}. For a real model, press Go live under Try it, or set LIVE_MODEL in a workspace's .env.`;

/** For a request that allows no plain words in reply, only data. */
export function giveUp(task: string): never {
  throw new ApiError(admit(task));
}

export const listed = (names: string[]): string =>
  names.map((name) => `\`${name}\``).join(", ");
