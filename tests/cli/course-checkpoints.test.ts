import { execFileSync } from "node:child_process";
import { beforeAll, expect, it } from "vitest";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { workshop } from "../support/cli.ts";
import { scratchFolders } from "../support/hand-ins.ts";

const { stages } = loadCourse(packageRoot);
const cwd = scratchFolders()();
const options = { cwd, course: packageRoot };

beforeAll(() => workshop(["checkpoints", "."], options));

// Each checkpoint adds one solution, so the stages on either side of it show whether it is right.
it.each([...stages.map(({ id }) => id), "complete"].map((id, done) => ({ id, done })))(
  "checkpoint/$id passes the stage before it, and no test of its own stage",
  async ({ id, done }) => {
    execFileSync("git", ["switch", "--quiet", `checkpoint/${id}`], { cwd });
    const around = id === "complete" ? `1-${done}` : `${Math.max(done, 1)}-${done + 1}`;
    const { stdout } = await workshop(["grade", "--json", "--stage", around], options);
    const graded = JSON.parse(stdout).stages;
    expect(graded.at(-1).number).toBe(Math.min(done + 1, stages.length));
    for (const stage of graded) {
      expect(stage, `${stage.id}: ${stage.error?.message}`).toMatchObject(
        stage.number <= done
          ? { status: "passed", reference: true }
          : { status: "failed", passed: 0 },
      );
    }
  },
);
