import { plugins as builtIn } from "@vitest/pretty-format";
import { stringify } from "@vitest/utils/display";
import type { Files } from "../course/course.ts";
import { inSourceWords } from "./compile/source-words.ts";
import { type ExportRead, sourceUrlPrefix } from "./linker.ts";
import type { Failure, SourceLocation } from "./report.ts";
import { SourceError } from "./source-error.ts";

const maxTextLength = 4000;
const stackFrame = new RegExp(`${sourceUrlPrefix}(\\S+?):(\\d+):\\d+`, "g");

/** A stack that a package has put into a message. Its frames are minified, and help nobody. */
const quotedFrames = /\n +at .*(:\d+:\d+|<anonymous>|index \d+)\)?(?=\n|$)|\n\S*@\S+:\d+:\d+/g;

function cut(text: string): string {
  return text.length > maxTextLength ? `${text.slice(0, maxTextLength)}… (cut)` : text;
}

/** A tab or a line break is often the whole difference, so it is shown as its escape. */
const escapedText = {
  test: (value: unknown): boolean => typeof value === "string" && /\p{Cc}/u.test(value),
  serialize: (text: string): string => JSON.stringify(text.replace(quotedFrames, "")),
};
const plugins = [escapedText, builtIn.AsymmetricMatcher];

function show(value: unknown): string {
  const options = { plugins, printBasicPrototype: false, maxLength: maxTextLength };
  return inSourceWords(cut(stringify(value, 8, options)));
}

/** The workspace's lines in an error's stack, the innermost first. */
export function workspaceFrames(error: unknown): SourceLocation[] {
  try {
    return [...String((error as Error).stack).matchAll(stackFrame)].map(([, path = "", line]) => ({
      file: decodeURI(path),
      line: Number(line),
    }));
  } catch {
    return [];
  }
}

function locate(error: unknown, learnerFiles: Files, depth = 0): SourceLocation | undefined {
  if (!(error instanceof Error) || depth > 4) return undefined;
  if (error instanceof SourceError && error.location) {
    return Object.hasOwn(learnerFiles, error.location.file) ? error.location : undefined;
  }
  const own = workspaceFrames(error).find(({ file }) => Object.hasOwn(learnerFiles, file));
  return own ?? locate(error.cause, learnerFiles, depth + 1);
}

function describe(error: unknown): Failure {
  if (!(error instanceof Error)) return { message: `This was thrown: ${show(error)}` };
  const plain = error.name === "Error" || error.name === "AssertionError";
  const text = plain ? String(error.message) : `${error.name}: ${error.message}`;
  const message = inSourceWords(cut(text).replace(quotedFrames, ""));
  const { expected, actual, showDiff, negated } = error as Error & Record<string, unknown>;
  const compared = showDiff !== false && (expected !== undefined || actual !== undefined);
  if (!compared) return { message };
  return { message, expected: (negated ? "not " : "") + show(expected), actual: show(actual) };
}

/** Turns anything thrown into plain data that points into the learner's own files. */
export function describeFailure(error: unknown, learnerFiles: Files): Failure {
  try {
    const location = locate(error, learnerFiles);
    return { ...describe(error), ...(location && { location }) };
  } catch {
    return { message: "Something was thrown that cannot be printed." };
  }
}

function describeMissing({ exporter, name }: ExportRead): string {
  if (exporter.startsWith("node:")) return `The tests' ${exporter} does not have "${name}".`;
  const fix = " Check the spelling, and that the declaration starts with `export`.";
  return `${exporter} does not export "${name}".${exporter.startsWith("src/") ? fix : ""}`;
}

/** A missing export reads as `undefined`, as in Vitest. What fails afterwards only follows from it. */
export function withMissingExport(
  failure: Failure,
  read: ExportRead | undefined,
  learnerFiles: Files,
): Failure {
  if (!read) return failure;
  const lead = describeMissing(read);
  const location = Object.hasOwn(learnerFiles, read.location.file) ? read.location : undefined;
  const message = /undefined|not a (function|constructor)/.test(failure.message)
    ? lead
    : `${failure.message}\nAlso, ${lead}`;
  return message === lead ? { message, ...(location && { location }) } : { ...failure, message };
}

/** Where each of these exports is declared. One that is only passed on is left out. */
export function locateExports(files: Files, reads: ExportRead[]): NonNullable<Failure["uses"]> {
  return reads.flatMap(({ exporter: file, name }) => {
    const word = name.replaceAll("$", "\\$");
    const declaration = new RegExp(
      `(^|export )(async )?(function\\*?|const|let|class|enum) ${word}(?![\\w$])`,
    );
    const line = (files[file] ?? "").split("\n").findIndex((text) => declaration.test(text)) + 1;
    return line > 0 ? [{ name, file, line }] : [];
  });
}
