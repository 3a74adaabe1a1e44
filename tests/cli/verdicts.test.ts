import { expect, it } from "vitest";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { workshop } from "../support/cli.ts";
import { scratchFolders } from "../support/hand-ins.ts";
import { takeOverExpect, unusualButRight } from "../support/verdict-cases.ts";

const { solutions } = loadCourse(packageRoot);
const scratch = scratchFolders();

/** Grades the real course's solutions, with these edits. */
async function grade(stages, edits) {
  const edited = Object.entries(edits).map(([path, edit]) => {
    expect(edit(solutions[path])).not.toBe(solutions[path]);
    return [path, edit(solutions[path])];
  });
  const cwd = scratch({ ...solutions, ...Object.fromEntries(edited) });
  const { stdout } = await workshop(["grade", ".", "--json", "--stage", stages], {
    cwd,
    course: packageRoot,
  });
  return JSON.parse(stdout).stages;
}

it("passes unusual TypeScript, and a pause before each retry", async () => {
  const pause = "if (attempt > 1) await new Promise((resolve) => setTimeout(resolve, 100));";
  const stages = await grade("1,3", {
    "src/tickets/contracts.ts": (text) => unusualButRight + text,
    "src/tickets/runtime.ts": (text) => text.replace("attempt++) {", `$& ${pause}`),
  });
  expect(stages.map(({ status }) => status)).toEqual(["passed", "passed"]);
});

it("keeps one stage's settings for Zod from another", async () => {
  const stages = await grade("2,5", {
    "src/tickets/plan.ts": (text) =>
      `import { z } from "zod";${text}z.config({ customError: () => "Not a valid plan." });`,
  });
  expect(stages[1].status).toBe("passed");
});

it("gives nothing for taking over the assertions", async () => {
  const [stage] = await grade("1", {
    "src/tickets/contracts.ts": () => `${takeOverExpect} export const parseTicket = () => {};`,
  });
  expect(stage).toMatchObject({ status: "error", passed: 0 });
});
