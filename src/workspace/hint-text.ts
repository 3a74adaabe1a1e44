import colours from "picocolors";
import { indent, stageLabel } from "../grading/formats/text.ts";
import type { Hints } from "./hints.ts";

function markdownText(markdown: string): string {
  return markdown
    .split(/^ *```.*\n?/m)
    .map((part, index) =>
      index % 2 === 1
        ? colours.cyan(indent(part, 2))
        : part.replace(/`([^`]+)`/g, (whole, code: string) =>
            colours.isColorSupported ? colours.cyan(code) : whole,
          ),
    )
    .join("")
    .trimEnd();
}

/** The hints so far. `again` says how to ask for the next one. */
export function hintsText({ stage, task, shown }: Hints, again: string): string {
  const count = task.hints.length;
  const steps = task.hints
    .slice(0, shown)
    .map(
      (hint, index) =>
        `${colours.yellow(`Hint ${index + 1} of ${count}`)}\n${indent(markdownText(hint), 2)}`,
    );
  const next = shown === count - 1 ? "the last hint, which shows the key lines" : "the next hint";
  return [
    colours.bold(`${stageLabel(stage)}, task ${task.number}: ${task.title}`),
    ...steps,
    colours.dim(shown < count ? `${again} for ${next}.` : "That is every hint for this task."),
  ].join("\n\n");
}
