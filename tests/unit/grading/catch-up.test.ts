import { expect, it } from "vitest";
import { planCatchUp } from "../../../src/grading/catch-up.ts";
import { tinyCourse as course } from "../../support/tiny-course.ts";

const [add, greet] = course.stages;

it("keeps right code that fails only through an earlier stage's fault", async () => {
  const edited = { "src/add.ts": "wrong", "src/greet.ts": "right" };
  const findPass = async (_stage, files) => (files["src/add.ts"] === "wrong" ? undefined : "pass");
  expect(await planCatchUp(course, course.stages, edited, findPass)).toEqual({
    replaced: [add],
    kept: [{ stage: greet, pass: "pass" }],
    incoming: { "src/add.ts": course.solutions["src/add.ts"] },
  });
});

it("replaces untouched starters without testing them", async () => {
  const { incoming } = await planCatchUp(course, course.stages, {}, () => expect.unreachable());
  expect(incoming).toEqual(course.solutions);
});
