import { findStage } from "../src/course/course.ts";
import { medians, type Section, speedRow } from "./measure.ts";
import { timeVitest, timeWorkshop, vitestOn } from "./processes.ts";
import { course, editStage, newWorkspace } from "./workspaces.ts";

export const grade: Section = async function* ({ rounds }) {
  const first = findStage(course, 1);
  const workspace = newWorkspace();
  const gradeFirst = (): Promise<number> => {
    editStage(workspace, first);
    return timeWorkshop(["grade", workspace, "--stage", "1"]);
  };
  const one = await medians(rounds * 5, gradeFirst, vitestOn(workspace, first));
  yield speedRow("`grade --stage 1`, whole process", one, 3);

  const all = await medians(
    Math.ceil(rounds / 2),
    () => timeWorkshop(["grade", newWorkspace()]),
    () => timeVitest(newWorkspace(), []),
  );
  yield speedRow("`grade`, all stages, whole process", all, 4);
};
