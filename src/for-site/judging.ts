// Running a stage's tests, and reading the report.
export { findBlocker, stagesReliedOn } from "../grading/advice/earlier-stage.ts";
export { filesToSearch, trapsPage } from "../grading/advice/suspects.ts";
export { hashFiles, hashJson } from "../grading/hash.ts";
export { createJob, defaultSeed, type StageJob } from "../harness/job.ts";
export { followImports } from "../harness/reachable.ts";
export type {
  Advice,
  Failure,
  SourceLocation,
  StageReport,
  TestResult,
} from "../harness/report.ts";
export type { Host } from "../hosts/host.ts";
export { hasCoreToSpare } from "../hosts/machine.ts";
export { createWorkerHost } from "../hosts/worker/host.ts";
