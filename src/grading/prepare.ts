import { type Course, pickFiles } from "../course/course.ts";
import { compile, type CompiledModule } from "../harness/compile/compile.ts";
import type { Preparation } from "../harness/job.ts";
import { followImports } from "../harness/reachable.ts";
import { referenceOf } from "../harness/reference.ts";

export interface PreparedCourse extends Course {
  prepared?: Preparation;
}

export async function prepareCourse(course: Course): Promise<PreparedCourse> {
  const own = { ...course.given, ...course.tests };
  const stages = course.stages.map((stage) => {
    const { paths } = followImports({ ...own, ...course.solutions }, [stage.testFile]);
    const imports = Object.keys(pickFiles(own, paths));
    return [stage.id, { reference: referenceOf(course, stage), imports }] as const;
  });
  const compiled: Record<string, CompiledModule> = {};
  for (const path of new Set(stages.flatMap(([, { imports }]) => imports))) {
    if (!path.endsWith(".json")) compiled[path] = await compile(path, own[path]!);
  }
  return { ...course, prepared: { compiled, stages: Object.fromEntries(stages) } };
}
