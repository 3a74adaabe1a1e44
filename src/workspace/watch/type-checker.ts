import { fork } from "node:child_process";
import { constants, setPriority } from "node:os";
import { extname } from "node:path";
import type { Files } from "../../course/course.ts";
import type { TypeErrorReport } from "../../grading/type-errors.ts";

export interface TypeChecker {
  /** Only the latest request is answered. */
  check(files: Files, roots: string[], answer: (errors: TypeErrorReport[]) => void): void;
  close(): void;
}

/** Checks types in a process that gives way to verdicts. At the lowest priority, a busy machine starves it. */
export function startTypeChecker(onLost: () => void): TypeChecker {
  const entry = new URL(`./type-process${extname(import.meta.filename)}`, import.meta.url);
  const child = fork(entry, { stdio: ["ignore", "ignore", "ignore", "ipc"] });
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  let latest: Parameters<TypeChecker["check"]> | undefined;
  let sent: typeof latest;

  function send(): void {
    sent = latest;
    if (sent) child.send({ files: sent[0], roots: sent[1] }, () => undefined);
  }

  child.on("error", onLost).on("exit", onLost);
  child.on("message", (errors: TypeErrorReport[]) => {
    if (sent !== latest) return send();
    sent?.[2](errors);
    sent = undefined;
  });
  return {
    check(...request) {
      latest = request;
      if (!sent) send();
    },
    close() {
      child.off("exit", onLost).kill();
    },
  };
}
