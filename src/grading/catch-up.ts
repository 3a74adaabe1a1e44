// The rule of catching up, which the page's button and the command share.
import { type Course, type Files, pickFiles, type Stage } from "../course/course.ts";

export interface CatchUpPlan<Pass> {
  /** The stages whose code passes, and so stays. */
  kept: { stage: Stage; pass: Pass }[];
  replaced: Stage[];
  /** The solutions of the replaced stages. */
  incoming: Files;
}

/**
 * Decides about each of `stages`, in order. `edited` has the files that the learner has changed or
 * added, and `findPass` tests a stage with such files.
 */
export async function planCatchUp<Pass>(
  course: Pick<Course, "solutions">,
  stages: Stage[],
  edited: Files,
  findPass: (stage: Stage, edited: Files) => Promise<Pass | undefined>,
): Promise<CatchUpPlan<Pass>> {
  const plan: CatchUpPlan<Pass> = { kept: [], replaced: [], incoming: {} };
  for (const stage of stages) {
    let pass: Pass | undefined;
    if (stage.files.some((path) => path in edited)) {
      // Right code can fail through an earlier stage's fault, so it is tried over the solutions
      // that are about to go in, and then as it stands.
      if (plan.replaced.length > 0) pass = await findPass(stage, { ...edited, ...plan.incoming });
      pass ??= await findPass(stage, edited);
    }
    if (pass) {
      plan.kept.push({ stage, pass });
    } else {
      plan.replaced.push(stage);
      Object.assign(plan.incoming, pickFiles(course.solutions, stage.files));
    }
  }
  return plan;
}
