// Two given files gain lines as a learner works. An update keeps those lines.
import * as z from "zod";
import { UserError } from "../course/user-error.ts";

type Merge = (mine: string, theCourses: string) => string;

const section = z.record(z.string(), z.string()).optional();
const packageSchema = z.looseObject({
  scripts: section,
  dependencies: section,
  devDependencies: section,
});

function parsePackage(text: string): z.infer<typeof packageSchema> {
  try {
    const parsed = JSON.parse(text);
    packageSchema.parse(parsed);
    // Not Zod's copy, which has the fields in another order.
    return parsed;
  } catch (cause) {
    throw new UserError(
      "package.json cannot be read, so nothing was changed. Mend it, or delete it to get the course's.",
      { cause },
    );
  }
}

const mergePackage: Merge = (mineText, courseText) => {
  const [mine, course] = [parsePackage(mineText), parsePackage(courseText)];
  const merged = { ...mine, ...course, name: mine.name ?? course.name };
  for (const key of packageSchema.keyof().options) {
    if (mine[key]) merged[key] = { ...mine[key], ...course[key] };
  }
  return `${JSON.stringify(merged, null, 2)}\n`;
};

const mergeLines: Merge = (mine, theCourses) => {
  const present = mine.split("\n");
  const added = theCourses.split("\n").filter((line) => line && !present.includes(line));
  return added.length > 0 ? `${[mine.trimEnd(), ...added].join("\n")}\n` : mine;
};

export const merges = new Map([
  ["package.json", mergePackage],
  [".gitignore", mergeLines],
]);
