import which from "which";
import { UserError } from "../course/user-error.ts";

/** Commands on PATH, or the places where macOS and Windows put it. */
export const chromiumNames = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
];

export function findChromium(): string {
  const chosen = process.env.WORKSHOP_CHROMIUM;
  const names = chosen ? [chosen] : chromiumNames;
  const found = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  throw new UserError(
    `${chosen || "Chromium"} was not found. A PDF is printed by Chromium or Chrome: ` +
      "install one, or set WORKSHOP_CHROMIUM to its path.",
  );
}
