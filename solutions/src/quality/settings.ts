import { createServices } from "../services.ts";
import { SettingsError, type Settings } from "../settings.ts";
import type { AppOptions } from "./options.ts";

/** Which of the two models answers owners. */
export function readBackend(settings: Settings): "strong" | "cheap" {
  const backend = settings.BACKEND?.trim() || "strong";
  if (backend === "strong" || backend === "cheap") return backend;
  throw new SettingsError("Set BACKEND to one of: strong, cheap.");
}

/** The share of replies that the judge reads. */
export function readSampleRate(settings: Settings): number {
  const rate = Number(settings.SCORE_SAMPLE_RATE?.trim() || "0.1");
  if (rate >= 0 && rate <= 1) return rate;
  throw new SettingsError("Set SCORE_SAMPLE_RATE to a number from 0 to 1.");
}

/** The options that come from settings such as `process.env`. Offline by default. */
export function readSettings(
  settings: Settings,
): Omit<AppOptions, "storage" | "records"> {
  const { models } = createServices(settings);
  return {
    backends: { strong: models.strong, cheap: models.cheap },
    backend: readBackend(settings),
    judge: models.strong,
    sampleRate: readSampleRate(settings),
  };
}
