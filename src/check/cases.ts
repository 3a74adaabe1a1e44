import { join } from "node:path";
import * as z from "zod";
import { type Course, type Files, ownedFilesAt, pickFiles, type Stage } from "../course/course.ts";
import { listFiles, readCourseFile, readYaml } from "../course/load.ts";
import { UserError } from "../course/user-error.ts";

export const caseKinds = ["solutions", "starters", "alternatives", "wrong"] as const;

/** A version of the learner's files whose verdict is known beforehand. */
export interface Case {
  kind: (typeof caseKinds)[number];
  stage: Stage;
  /** Where an author edits it. */
  source: string;
  label: string;
  files: Files;
}

const wrongSolutionsSchema = z
  .array(
    z.strictObject({
      name: z.string(),
      edits: z
        .array(
          z.strictObject({ file: z.string().optional(), find: z.string(), replace: z.string() }),
        )
        .min(1),
    }),
  )
  .min(1);

export function readFolder(root: string, folder: string): Files {
  const paths = listFiles(join(root, folder));
  return Object.fromEntries(paths.map((path) => [path, readCourseFile(root, `${folder}/${path}`)]));
}

/** The files of a learner who has just finished this stage, and has touched no other part. */
export function filesAfter(course: Course, stage: Stage): Files {
  const done = course.stages.filter((s) => s.partId === stage.partId && s.number <= stage.number);
  const paths = done.flatMap(({ files }) => files);
  return { ...course.starters, ...pickFiles(course.solutions, paths) };
}

function wrongCases(root: string, course: Course, stage: Stage): Case[] {
  const source = `stages/${stage.id}/wrong.yaml`;
  return readYaml(root, source, wrongSolutionsSchema).map(({ name, edits }) => {
    const files = filesAfter(course, stage);
    for (const { file = stage.files[0] ?? "", find, replace } of edits) {
      const pieces = stage.files.includes(file) ? (files[file] ?? "").split(find) : [""];
      if (pieces.length !== 2) {
        throw new UserError(
          `${source}, "${name}": this text is in the stage's ${file} ${pieces.length - 1} times. ` +
            `Make it match once.\n${find}`,
        );
      }
      files[file] = pieces.join(replace);
    }
    return { kind: "wrong", stage, source, label: `the wrong solution "${name}"`, files };
  });
}

export function listCases(root: string, course: Course, stage: Stage, kind: Case["kind"]): Case[] {
  const one = (source: string, label: string, files: Files): Case[] => [
    { kind, stage, source, label, files },
  ];
  const folder = `stages/${stage.id}`;
  switch (kind) {
    case "solutions":
      return one(`solutions/${stage.files[0]}`, "the solution", filesAfter(course, stage));
    case "starters":
      return one(`${folder}/starter`, "the starter", ownedFilesAt(course, stage.number));
    case "alternatives": {
      const files = readFolder(root, `${folder}/alternative`);
      if (Object.keys(files).length === 0) {
        throw new UserError(`${folder}/alternative is empty. Add a second right solution.`);
      }
      const all = { ...filesAfter(course, stage), ...files };
      return one(`${folder}/alternative`, "the alternative", all);
    }
    case "wrong":
      return wrongCases(root, course, stage);
  }
}
