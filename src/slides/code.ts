// Code on slides: quoted from compiled files, and pointed at by its text, never by line number.
import { type Case, filesAfter, listCases } from "../check/cases.ts";
import type { Course, Stage } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";

const fence = (code: string, options = ""): string => `\`\`\`ts ${options}\n${code}\n\`\`\``;

/** Blank lines keep Markdown working inside the element. */
const div = (attributes: string, ...children: string[]): string =>
  [`<div ${attributes}>`, ...children, "</div>"].join("\n\n");

/** Slidev's range for the first line with some text, or for "first ... last". */
function rangeOf(lines: string[], pointer: string): string {
  let at = 0;
  const ends = pointer.split(" ... ").map((text) => {
    at = lines.findIndex((line, index) => index >= at && line.includes(text));
    if (at < 0) throw new UserError(`The code has no line with "${text}". Correct the step.`);
    return at + 1;
  });
  return ends.join("-");
}

/** A listing, and a caption for each step. One click lights the step's lines and its caption. */
export function steppedCode(code: string, steps: Record<string, string>): string {
  const lines = code.split("\n");
  const ranges = Object.keys(steps).map((pointer) => rangeOf(lines, pointer));
  const columns = Math.max(...lines.map(({ length }) => length));
  const captions = Object.values(steps).map((caption, index) =>
    div(`class="step" v-click="${index + 1}"`, caption),
  );
  return div(
    `class="stepped ${lines.length > 12 && columns < 70 ? "beside" : "below"}"`,
    div(
      `class="listing" style="--rows: ${lines.length}; --columns: ${columns}"`,
      fence(code, `{${["all", ...ranges].join("|")}} {at: 1}`),
    ),
    div('class="steps"', ...captions),
  );
}

/** The lines of `text` between its first and last difference from `other`. */
function changedLines(text: string, other: string): string {
  const [lines, others] = [text.split("\n"), other.split("\n")];
  const first = lines.findIndex((line, index) => line !== others[index]);
  const last = lines.findLastIndex((line, index) => line !== others.at(index - lines.length));
  const changed = lines.slice(first, Math.max(first, last) + 1);
  return changed.map((line) => line.trim()).join(" ");
}

/** For each named entry of wrong.yaml: its faulty line, then on a click the right one, and why. */
export function mistakeList(
  root: string,
  course: Course,
  stage: Stage,
  mistakes: Record<string, string>,
): string {
  const solution = filesAfter(course, stage);
  const cases = listCases(root, course, stage, "wrong");
  const find = (name: string): Case => {
    const found = cases.find(({ label }) =>
      label.toLowerCase().endsWith(`"${name.toLowerCase()}"`),
    );
    if (found) return found;
    throw new UserError(`stages/${stage.id}/wrong.yaml has no "${name}". Use one of its names.`);
  };
  const rows = Object.entries(mistakes).map(([name, why]) => {
    const { files } = find(name);
    const path = stage.files.find((file) => files[file] !== solution[file]) ?? "";
    const [wrong = "", right = ""] = [files[path], solution[path]];
    return div(
      'class="mistake"',
      div('class="wrong"', fence(changedLines(wrong, right))),
      div("v-click", div('class="right"', fence(changedLines(right, wrong))), why),
    );
  });
  return div('class="mistakes"', ...rows);
}
