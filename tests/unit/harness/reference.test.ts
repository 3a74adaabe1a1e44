import { expect, it } from "vitest";
import { lightDisguises } from "../../../bench/copying/disguises.ts";
import { ownWork } from "../../../bench/copying/own-work.ts";
import { pickFiles } from "../../../src/course/course.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { fingerprint } from "../../../src/harness/fingerprint.ts";
import { referenceOf } from "../../../src/harness/reference.ts";

const course = loadCourse(packageRoot);

it.for(course.stages)("$id: knows the solution in disguise, and nobody's own work", (stage) => {
  const reference = referenceOf(course, stage);
  const of = (files) => fingerprint({ ...course.solutions, ...files }, reference);
  const disguised = lightDisguises["all four"](pickFiles(course.solutions, stage.files), 1);
  expect(of(disguised)).toBe(reference.fingerprint);

  const others = [course.starters, ...Object.values(ownWork(stage))].map(of);
  expect(new Set([reference.fingerprint, ...others]).size).toBe(others.length + 1);
});
