import type { Root } from "mdast";
import colours from "picocolors";
import { lessonPath } from "../course/course.ts";
import { writeMarkdown } from "../course/lesson.ts";
import { indent, stageLabel } from "../grading/formats/text.ts";
import type { Hints } from "./hints.ts";

/** Markdown without its escapes and fences, which a terminal would show as they are. */
function terminalText(hint: Root): string {
  return writeMarkdown(hint, {
    text: ({ value }) => value,
    code: ({ value }) => colours.cyan(indent(value, 2)),
    inlineCode: ({ value }) => (colours.isColorSupported ? colours.cyan(value) : `\`${value}\``),
  }).trimEnd();
}

/** The hints so far. `again` says how to ask for the next one. */
export function hintsText({ stage, task, shown }: Hints, again: string): string {
  const count = task.hints.length;
  const steps = task.hints
    .slice(0, shown)
    .map(
      (hint, index) =>
        `${colours.yellow(`Hint ${index + 1} of ${count}`)}\n${indent(terminalText(hint), 2)}`,
    );
  const next = shown === count - 1 ? "the last hint, which shows the key lines" : "the next hint";
  const heading = colours.bold(`${stageLabel(stage)}, task ${task.number}: ${task.title}`);
  return [
    `${heading}\n${colours.dim(`The task is in ${lessonPath(stage)}`)}`,
    ...steps,
    colours.dim(shown < count ? `${again} for ${next}.` : "That is every hint for this task."),
  ].join("\n\n");
}
