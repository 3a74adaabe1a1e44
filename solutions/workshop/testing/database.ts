import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** The URL of a new SQLite file, which is removed when the test ends. */
export function temporaryDatabaseUrl(): string {
  const folder = mkdtempSync(join(tmpdir(), "workshop-"));
  onTestFinished(() => {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Windows keeps an open database locked. That is not a test failure.
    }
  });
  return `file:${join(folder, "test.db")}`;
}
