// Reading a workspace from a zip. The site loads it late.
export { listZip } from "../grading/hand-in/list-zip.ts";
export { readZip } from "../grading/hand-in/zip.ts";
