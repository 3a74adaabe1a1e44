import { expect, test, vi } from "vitest";
import { z } from "zod";
import { askOnce } from "../../../solutions/src/memes/ask.ts";
import { createSpecialist } from "../../../solutions/src/memes/specialist.ts";
import { createOpenAIStandIn } from "../../../solutions/workshop/stand-ins/openai/index.ts";
import { finished, ifFinished } from "../../../solutions/workshop/unfinished.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { followImports } from "../../../src/harness/reachable.ts";
import { resolveImport } from "../../../src/harness/resolve.ts";

const course = loadCourse(packageRoot);
const files = { ...course.given, ...course.tests, ...course.solutions };
const holding = (pattern, paths = Object.keys(files)) =>
  paths.filter((path) => path.endsWith(".ts") && pattern.test(files[path])).sort();

test("the given code makes one Mastra for the workspace, and one for trying a piece", () => {
  expect(holding(/new Mastra\(/, Object.keys(course.given))).toEqual([
    "src/mastra/index.ts",
    "workshop/register.ts",
  ]);
});

test("no code in a workspace calls a private method", () => {
  expect(holding(/\.__\w+\(/)).toEqual([]);
});

test("a specialist prints nothing about a bad reply", async () => {
  const error = vi.spyOn(console, "error");
  const model = createOpenAIStandIn({ script: [{ text: "Not JSON" }] }).model();
  const attempt = await askOnce(createSpecialist(model, "Count."), "Hi", z.object({ n: z.int() }));
  expect(attempt.status).toBe("invalid");
  expect(error).not.toHaveBeenCalled();
});

test("a starter is left out and named, and any other error is thrown as it is", () => {
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const throwing = (error) => () => {
    throw error;
  };
  const starter = ifFinished("06", throwing(new Error("Not implemented: rerunFrom")));
  expect(finished({ starter, done: ifFinished("05", () => "built") })).toStrictEqual({
    done: "built",
  });
  for (const bug of [new TypeError("x is not a function"), new Error("Duplicate step id")]) {
    expect(() => ifFinished("07", throwing(bug))).toThrow(bug);
  }
  expect(() => ifFinished("07", () => undefined)).toThrow("Stage 07 built nothing");
  expect(log.mock.calls).toEqual([[expect.stringMatching(/Stage 06 is unfinished.*rerunFrom/)]]);
});

const resolve = (importer, specifier) =>
  resolveImport({ files, packages: {} }, importer, specifier);

test.each(["#workshop/stand-ins/offline-model.ts", "../workshop/stand-ins/offline-model.ts"])(
  "a learner's code can import %s",
  (specifier) => {
    const file = "workshop/stand-ins/offline-model.ts";
    expect(resolve("src/mine.ts", specifier)).toMatchObject({ file });
    const withMine = { ...files, "src/mine.ts": `import "${specifier}";` };
    expect(followImports(withMine, ["src/mine.ts"]).paths).toContain(file);
  },
);

test.each([
  "#workshop/testing/random.ts",
  "#workshop/testing/random.ts?raw",
  "#workshop/stand-ins/../testing/random.ts",
  "#workshop/../tests/stages/01-contracts.test.ts",
  "../workshop/testing/random.ts",
  "/workshop/testing/random.ts",
])("only tests can import %s", (specifier) => {
  expect(resolve("src/mine.ts", specifier)).toEqual({
    problem: expect.stringContaining("may not read its tests"),
  });
  expect(resolve("tests/mine.ts", specifier)).toHaveProperty("file");
});
