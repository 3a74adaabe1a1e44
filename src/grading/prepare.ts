import { type Course, pickFiles } from "../course/course.ts";
import { compile, type CompiledModule } from "../harness/compile.ts";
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

export function prepareCourse(course: Course): PreparedCourse {
  const own = { ...course.given, ...course.tests };
  const compiled: Record<string, CompiledModule> = {};
  const stages = course.stages.map((stage) => {
    const { paths } = followImports({ ...own, ...course.solutions }, [stage.testFile]);
    const imported = pickFiles(own, paths);
    for (const [path, source] of Object.entries(imported)) compiled[path] ??= compile(path, source);
    return [stage.id, { reference: referenceOf(course, stage), imports: Object.keys(imported) }];
  });
  return { ...course, prepared: { compiled, stages: Object.fromEntries(stages) } };
}
