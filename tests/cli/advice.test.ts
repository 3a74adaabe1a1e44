import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { startWorkshop, workshop } from "../support/cli.ts";
import { editedCourse, tinyCourse } from "../support/tiny-course.ts";

const traps = `
formatVersion: 1
words: [Math]
sections:
  - title: Sums
    traps:
      - id: largest
        problem: The largest is not the sum.
        fix: Write a plus.
        match: [Math.max()]
        wrong: Math.max(a, b);
        right: a + b;
`;

const { starters, solutions } = tinyCourse;
const ownGreet = `${solutions["src/greet.ts"]}// Mine.\n`;
const wrongAdd = solutions["src/add.ts"].replace(
  "return left + right",
  "return Math.max(left, right)",
);
const blocked = '02-greet fails because stage 01, "Add", is unfinished.';

/** The tiny course with one trap, and a workspace whose files were saved in the order given. */
function setUp(files: Record<string, string>) {
  const course = editedCourse({
    "course.json": (text) => text.replace('"parts"', '"traps": "stages/traps.yaml", "parts"'),
    "stages/traps.yaml": traps,
  });
  const work = join(course, "class", "ada");
  Object.entries(files).forEach(([path, text], index) => {
    mkdirSync(dirname(join(work, path)), { recursive: true });
    writeFileSync(join(work, path), text);
    utimesSync(join(work, path), 1000 + index, 1000 + index);
  });
  const run = async (command: string, ...args: string[]) =>
    (await workshop([command, work, ...args], { course })).stdout;
  return { course, work, run };
}

describe("a known trap", () => {
  it("is named at its line, with its cure, in the report and in a learner's feedback", async () => {
    const { course, run } = setUp({
      "src/add.ts": wrongAdd,
      "src/greet.ts": ownGreet,
      "src/unused.ts": "Math.max(1, 2);",
    });
    const [add, greet] = JSON.parse(await run("grade", "--json")).stages;
    expect(add.advice).toEqual([
      {
        id: "largest",
        problem: "The largest is not the sum.",
        fix: "Write a plus.",
        location: { file: "src/add.ts", line: 3 },
        page: "reference/old-names/#largest",
      },
    ]);
    expect([add.status, greet.status]).toEqual(["failed", "failed"]);

    const out = join(course, "out");
    await workshop(["cohort", join(course, "class"), "--out", out], { course });
    expect(readFileSync(join(out, "feedback", "ada.txt"), "utf8")).toMatch(
      /A known trap at src\/add.ts:3\s+The largest is not the sum.\s+Write a plus./,
    );
  });

  it("is not mentioned when the tests pass", async () => {
    const { run } = setUp({ "src/add.ts": `${solutions["src/add.ts"]}Math.max(1, 2);` });
    const [add] = JSON.parse(await run("grade", "--stage", "1", "--json")).stages;
    expect([add.status, add.advice]).toEqual(["passed", undefined]);
  });
});

describe("an unfinished earlier stage", () => {
  it("is named by grade, with a command that cures it", async () => {
    const { course, work, run } = setUp({ ...starters, "src/greet.ts": ownGreet });
    const text = await run("grade", "--stage", "2");
    expect(text).toContain(blocked);
    expect(text).toContain(`catch-up 02-greet "${work}"`);
    await workshop(["catch-up", "02-greet", work], { course });
    expect(await run("grade", "--stage", "2")).toContain("1 of 1 stage complete");
  });

  it("is what hint answers about, even if it throws nothing", async () => {
    const { run } = setUp({ "src/add.ts": wrongAdd, "src/greet.ts": ownGreet });
    const text = await run("hint", "--stage", "2");
    expect(text).toContain(blocked);
    expect(text).toContain("A known trap at src/add.ts:3");
    expect(text).toContain("01 Add, task 1");
  });

  it("is not blamed for the later stage's own mistake", async () => {
    const { run } = setUp({
      "src/add.ts": wrongAdd,
      "src/greet.ts": ownGreet.replace("all", "al"),
    });
    const text = await run("hint");
    expect(text).not.toContain("unfinished");
    expect(text).toContain("02 Greet, task 1");
  });

  it("is named by watch, whose hint is about it", async () => {
    const { course, work } = setUp({ "src/add.ts": wrongAdd, "src/greet.ts": ownGreet });
    const watch = startWorkshop(["watch", work, "--stage", "2", "--no-types"], { course });
    await watch.printed("verdict 02-greet failed");
    await watch.printed(blocked);
    watch.child.stdin.write("h");
    await watch.printed("01 Add, task 1");
  });
});
