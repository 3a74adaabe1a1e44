import { InvalidArgumentError, Option } from "commander";
import { type Course, findStage, type Stage } from "../course/course.ts";
import { UserError } from "../course/user-error.ts";

/** What `grade` and `cohort` both take. */
export interface MarkingOptions {
  stage?: string;
  seed?: number;
  zeroReference?: boolean;
  isolate?: boolean;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
  };
}

export const seedOption = (): Option =>
  new Option("--seed <number>", "change the inputs that the tests generate").argParser(
    wholeNumber(0, 2 ** 32 - 1),
  );

export const stagesOption = (): Option =>
  new Option("--stage <stages>", "grade only these: a number, an id, or a list such as 1-4,7");

export const zeroReferenceOption = (): Option =>
  new Option("--zero-reference", "give no points for a stage that is the course's own solution");

export const isolateOption = (): Option =>
  new Option("--isolate", "grade a failing stage on the reference's earlier files too");

export const addOption = (): Option =>
  new Option(
    "--add",
    "these are late hand-ins of the class in --out, though it knows none of them",
  );

export const replaceOption = (): Option =>
  new Option("--replace", "start the marks in --out again; the old ones move to earlier/");

/** The stages that a list such as "1-4,7" names, in the course's order. */
export function selectStages(course: Course, list: string | undefined): Stage[] {
  if (list === undefined) return course.stages;
  const chosen = list.split(",").flatMap((item) => {
    const [, from = item.trim(), to = from] = /^\s*(\d+)-(\d+)\s*$/.exec(item) ?? [];
    const [first, last] = [findStage(course, from).number, findStage(course, to).number];
    if (first > last) throw new UserError(`The range ${item} runs backwards. Use ${to}-${from}.`);
    return course.stages.slice(first - 1, last);
  });
  return course.stages.filter((stage) => chosen.includes(stage));
}
