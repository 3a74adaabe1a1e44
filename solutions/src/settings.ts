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

function baseUrlIn(settings: Settings): string {
  return settings.OPENAI_BASE_URL?.trim().replace(/\/+$/, "") || OPENAI_URL;
}

function hasOwnServer(settings: Settings): boolean {
  return baseUrlIn(settings) !== OPENAI_URL;
}

export function readModelNames(settings: Settings): ModelNames {
  const read = (setting: string, fallback: string): string => {
    const name = settings[setting]?.trim() || fallback;
    return hasOwnServer(settings) ? name : name.replace(/^openai\//, "");
  };
  return {
    cheap: read("CHEAP_MODEL", DEFAULT_MODELS.cheap),
    strong: read("STRONG_MODEL", DEFAULT_MODELS.strong),
  };
}

/** Whether it is Mastra's "provider/model". A server's own names can hold a slash too. */
export function isRouted(
  name: string,
  settings: Settings,
): name is `${string}/${string}` {
  return name.includes("/") && !hasOwnServer(settings);
}

/** How much one call to a model may write, and how long it may take. */
export interface ModelLimits {
  maxTokens: number;
  timeoutSeconds: number;
}

export const DEFAULT_LIMITS: ModelLimits = {
  maxTokens: 4096,
  timeoutSeconds: 120,
};

export function readModelLimits(settings: Settings): ModelLimits {
  const read = (setting: string, fallback: number): number => {
    const value = Number(settings[setting]?.trim() || fallback);
    if (Number.isInteger(value) && value >= 1 && value <= 1e6) return value;
    throw new SettingsError(
      `Set ${setting} to a whole number from 1 to 1000000.`,
    );
  };
  return {
    maxTokens: read("MODEL_MAX_TOKENS", DEFAULT_LIMITS.maxTokens),
    timeoutSeconds: read(
      "MODEL_TIMEOUT_SECONDS",
      DEFAULT_LIMITS.timeoutSeconds,
    ),
  };
}

/** Where the live model is, and its key, which may be empty. */
export function readModelAccess(settings: Settings): {
  baseURL: string;
  apiKey: string;
} {
  const baseURL = baseUrlIn(settings);
  if (!/^https?:\/\/[^@\s]+$/.test(baseURL) || !URL.canParse(baseURL)) {
    throw new SettingsError(
      "OPENAI_BASE_URL must be a web address with no login in it, such as http://localhost:11434/v1.",
    );
  }
  checkKey(settings, "OPENAI_API_KEY");
  const apiKey = settings.OPENAI_API_KEY?.trim() ?? "";
  if (!apiKey && baseURL === OPENAI_URL) {
    throw new SettingsError(
      "LIVE_MODEL is true, but OPENAI_API_KEY is missing. Set it, or set OPENAI_BASE_URL to a server that needs no key.",
    );
  }
  return { baseURL, apiKey };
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
