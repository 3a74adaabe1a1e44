import { DEFAULT_MODELS } from "./default-models.ts";

/** Names and values, as in `process.env`. `.env.example` explains each one. */
export type Settings = Record<string, string | undefined>;

/** A setting that cannot be used. Its message never quotes the value. */
export class SettingsError extends Error {
  constructor(problem: string) {
    super(`${problem} After changing .env, restart the program.`);
    this.name = "SettingsError";
  }
}

export function isOn(settings: Settings, name: string): boolean {
  const value = settings[name]?.trim().toLowerCase() || "false";
  if (value === "true" || value === "false") return value === "true";
  throw new SettingsError(`Set ${name} to true or false.`);
}

/** `fetch` would refuse such a key too, but would quote it in the error. */
export function checkKey(settings: Settings, name: string): void {
  if (/^[!-~]*$/.test(settings[name]?.trim() ?? "")) return;
  throw new SettingsError(
    `${name} holds a space or another character that no key has. Paste it again.`,
  );
}

export const OPENAI_URL = "https://api.openai.com/v1";

export type ModelNames = typeof DEFAULT_MODELS;

export function readModelNames(settings: Settings): ModelNames {
  return {
    cheap: settings.CHEAP_MODEL?.trim() || DEFAULT_MODELS.cheap,
    strong: settings.STRONG_MODEL?.trim() || DEFAULT_MODELS.strong,
  };
}

/** Where the live model is, and the key that it takes. */
export function readModelAccess(settings: Settings): {
  baseURL: string;
  apiKey: string;
} {
  const baseURL =
    settings.OPENAI_BASE_URL?.trim().replace(/\/+$/, "") || OPENAI_URL;
  if (!/^https?:\/\/[^@\s]+$/.test(baseURL) || !URL.canParse(baseURL)) {
    throw new SettingsError(
      "OPENAI_BASE_URL must be a web address with no login in it, such as http://localhost:11434/v1.",
    );
  }
  checkKey(settings, "OPENAI_API_KEY");
  const apiKey = settings.OPENAI_API_KEY?.trim();
  if (!apiKey && baseURL === OPENAI_URL) {
    throw new SettingsError(
      "LIVE_MODEL is true, but OPENAI_API_KEY is missing. Set it, or set OPENAI_BASE_URL to a server that needs no key.",
    );
  }
  // The provider insists on a key. A server on your own machine ignores it.
  return { baseURL, apiKey: apiKey || "no-key" };
}

/** Left as typed, so that stage 06's check can point out a stray space. */
export function readImgflipCredentials(settings: Settings): {
  apiKey?: string;
  username?: string;
  password?: string;
} {
  checkKey(settings, "IMGFLIP_API_KEY");
  return {
    apiKey: settings.IMGFLIP_API_KEY,
    username: settings.IMGFLIP_USERNAME,
    password: settings.IMGFLIP_PASSWORD,
  };
}
