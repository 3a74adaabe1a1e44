import type { Files } from "../course/course.ts";
import { isTestPath } from "../course/layout.ts";
import { inSourceWords } from "./compile/source-words.ts";
import { describeFailure, workspaceFrames } from "./failure.ts";
import type { Failure } from "./report.ts";

/** Only the latest errors can explain a failure, and a loop may throw without end. */
const maxErrors = 50;

/** The errors that the learner's code has thrown, which others may since have turned into data. */
export interface ErrorTrail {
  /** Reads nothing of the error, so it costs little and runs none of the learner's code. */
  note(error: unknown, file: string, caught: boolean): void;
  clear(): void;
  /** The latest error that nobody throws on purpose, such as a typo's. */
  slip(): Failure | undefined;
  /** The latest error whose words are in the text. */
  quotedIn(text: string): Failure | undefined;
  /** Puts the error that led to a failure first. One that may have been due is only added. */
  explain(failure: Failure): Failure;
}

const isSlip = ({ message }: Failure): boolean =>
  /^(Type|Reference|Range)Error: |^Not implemented/.test(message);

/** Compares letters and digits alone, since a quotation may be escaped or cut short. */
function quotes(text: string, { message }: Failure): boolean {
  const letters = (words: string): string => words.replace(/\\+[nrt]|[^\p{L}\p{N}]/gu, "");
  const start = letters(message.replace(/^\w*Error: /, "")).slice(0, 60);
  return start.length > 3 && letters(inSourceWords(text)).includes(start);
}

/** A test that called the code itself has seen the error, and has judged it. */
function reachedTest(error: unknown): boolean {
  const callers = String((error as Error).stack).matchAll(/:\/\/\/src\/(?=.*\n.*:\/\/\/(.*))/g);
  return [...callers].some(([, caller = ""]) => isTestPath(caller));
}

export function createErrorTrail(learnerFiles: Files): ErrorTrail {
  /** Whether the learner's own `catch` was the last to see each one. */
  const errors = new Map<unknown, boolean>();

  /** Leaves out what only passed through, such as the error of a test's failing service. */
  function findLatest(
    wanted: (failure: Failure, handled: boolean) => boolean,
  ): Failure | undefined {
    for (const [error, caught] of [...errors].reverse()) {
      const [origin] = workspaceFrames(error);
      if (!origin || !Object.hasOwn(learnerFiles, origin.file)) continue;
      const { message } = describeFailure(error, learnerFiles);
      if (wanted({ message }, caught || reachedTest(error))) return { message, location: origin };
    }
    return undefined;
  }
  const slip = (): Failure | undefined => findLatest(isSlip);
  const quotedIn = (text: string): Failure | undefined => findLatest((it) => quotes(text, it));

  return {
    note(error, file, caught) {
      if (!Object.hasOwn(learnerFiles, file)) return;
      errors.set(error, caught);
      if (errors.size > maxErrors) errors.delete(errors.keys().next().value);
    },
    clear: () => errors.clear(),
    slip,
    quotedIn,
    explain(failure) {
      const { message, expected = "", actual, location } = failure;
      const quoted = location ? undefined : quotedIn(actual ?? message);
      const cause = slip() ?? (quoted && !quotes(expected, quoted) ? quoted : undefined);
      if (cause) {
        const leads = quotes(message.slice(0, cause.message.length + 1), cause);
        const text = leads ? message : `${cause.message}\nThen: ${message}`;
        return { ...failure, message: text, location: cause.location };
      }
      const thrown = location ? undefined : findLatest((_, handled) => !handled);
      return { ...failure, ...(thrown && { thrown }) };
    },
  };
}
