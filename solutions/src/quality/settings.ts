import { createServices } from "../services.ts";
import { SettingsError, type Settings } from "../settings.ts";
import type { AppOptions } from "./options.ts";

/** The options that come from settings such as `process.env`. Offline by default. */
export function readSettings(
  settings: Settings,
): Omit<AppOptions, "storage" | "records"> {
  const sampleRate = Number(settings.SCORE_SAMPLE_RATE?.trim() || "0.1");
  if (!(sampleRate >= 0 && sampleRate <= 1)) {
    throw new SettingsError("Set SCORE_SAMPLE_RATE to a number from 0 to 1.");
  }
  const { models } = createServices(settings);
  return {
    backends: { strong: models.strong, cheap: models.cheap },
    backend: settings.BACKEND?.trim() || "strong",
    judge: models.strong,
    sampleRate,
  };
}
