import { type Course, pickFiles } from "../course/course.ts";
import { compile, type CompiledModule } from "../harness/compile/compile.ts";
import { followImports } from "../harness/reachable.ts";
import { type Reference, referenceOf } from "../harness/reference.ts";

/** A course with the work done that would otherwise be repeated for every verdict. */
export interface PreparedCourse extends Course {
  prepared?: {
    /** The course's own files that some stage imports. */
    compiled: Record<string, CompiledModule>;
    stages: Record<string, { reference: Reference; imports: string[] }>;
  };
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
