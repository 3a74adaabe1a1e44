import { expect, it } from "vitest";
import { schemaFiles } from "../../../scripts/schemas.ts";
import { readCourseFile } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";

it.each(schemaFiles)("%s is what `npm run schemas` writes", (path, text) => {
  expect(readCourseFile(packageRoot, path)).toBe(text);
});
