import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../course/user-error.ts";

/** Runs `write`, and turns a refusal by the file system into advice. */
export function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new UserError(
      `${path} cannot be written (${error.message}). ` +
        "Close any program that has it open, and check the path, its permissions and the free space.",
    );
  }
}

export function writeOutput(path: string, content: string | Uint8Array): void {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  });
}

/** A kill at any moment leaves the old file or the new one, and never half of one. */
export function writeAtomically(
  path: string,
  content: string | Uint8Array,
  draftFolder = dirname(path),
): void {
  const draft = join(draftFolder, `.draft-${process.pid}`);
  writeOutput(draft, content);
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    renameSync(draft, path);
  });
}
