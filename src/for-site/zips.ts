// Reading a workspace from a zip. The site loads it late.
export { readZip } from "../grading/hand-in/zip.ts";
export { readProjectZip, type ZippedProject } from "../workspace/project-zip.ts";

/** `readZip` would fetch this itself, and pass a failure on in the browser's words. */
export const loadZipLibrary = (): Promise<unknown> => import("../grading/hand-in/list-zip.ts");
