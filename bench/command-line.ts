import { selectStages } from "../src/cli/options.ts";
import { findStage } from "../src/course/course.ts";
import { medians, type Section, speedRow, timed } from "./measure.ts";
import { startWorkshop } from "../scripts/drive/workshop.ts";
import { timeVitest, timeWorkshop, vitestOn } from "./processes.ts";
import { course, editStage, loopTarget, newWorkspace } from "./workspaces.ts";

export const watch: Section = async function* ({ rounds, stage: chosen }) {
  const [watched, other] = [newWorkspace(), newWorkspace()];
  for (const stage of selectStages(course, chosen)) {
    const { child, printed } = startWorkshop(["watch", watched, "--stage", stage.id]);
    const idle = async (): Promise<void> => {
      for (let waits = 0; waits < 2; waits++) await printed(/^(ready$|types \d)/);
    };
    async function save(): Promise<number> {
      const ms = await timed(async () => {
        editStage(watched, stage);
        const verdict = await printed(/^verdict /);
        if (!verdict.includes(" passed ")) throw new Error(`watch printed: ${verdict}`);
      });
      await idle();
      return ms;
    }
    await idle();
    const times = await medians(rounds, save, vitestOn(other, stage));
    child.kill();
    yield speedRow(`\`watch\`, save to verdict, ${stage.id}`, times, loopTarget(stage));
  }
};

export const grade: Section = async function* ({ rounds }) {
  const first = findStage(course, 1);
  const workspace = newWorkspace();
  const gradeFirst = (): Promise<number> => {
    editStage(workspace, first);
    return timeWorkshop(["grade", workspace, "--stage", "1"]);
  };
  const one = await medians(rounds * 3, gradeFirst, vitestOn(workspace, first));
  yield speedRow("`grade --stage 1`, whole process", one, 3);

  const all = await medians(
    rounds,
    () => timeWorkshop(["grade", newWorkspace()]),
    () => timeVitest(newWorkspace(), []),
  );
  yield speedRow("`grade`, all stages, whole process", all, 3);
};
