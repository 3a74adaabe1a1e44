import { type Course, pickFiles } from "../course/course.ts";
import { compile, type CompiledModule } from "../harness/compile.ts";
import { fingerprint } from "../harness/fingerprint.ts";
import { followImports } from "../harness/reachable.ts";

/** A course with the work done that would otherwise be repeated for every verdict. */
export interface PreparedCourse extends Course {
  prepared?: {
    /** The course's own files that some stage imports. */
    compiled: Record<string, CompiledModule>;
    stages: Record<string, { referenceFingerprint: string; imports: string[] }>;
  };
}

export function prepareCourse(course: Course): PreparedCourse {
  const own = { ...course.given, ...course.tests };
  const compiled: Record<string, CompiledModule> = {};
  const stages = course.stages.map(({ id, testFile, files }) => {
    const { paths } = followImports({ ...own, ...course.solutions }, [testFile]);
    const imported = pickFiles(own, paths);
    for (const [path, source] of Object.entries(imported)) compiled[path] ??= compile(path, source);
    const referenceFingerprint = fingerprint(pickFiles(course.solutions, files));
    return [id, { referenceFingerprint, imports: Object.keys(imported) }];
  });
  return { ...course, prepared: { compiled, stages: Object.fromEntries(stages) } };
}
