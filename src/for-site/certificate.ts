// The report on all stages, and the certificate.
export { certificatePage } from "../grading/formats/certificate.ts";
export type { GradeReport } from "../grading/report-schema.ts";
export { createGradeReport } from "../grading/report.ts";
