// The report on the stages, and the certificate.
export { certificatePage, type Certified, certifiedBy } from "../grading/formats/certificate.ts";
export type { GradeReport } from "../grading/report-schema.ts";
export { createGradeReport } from "../grading/report.ts";
