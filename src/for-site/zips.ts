// Reading a workspace from a zip. The site loads it late.
export { readZip } from "../grading/hand-in/zip.ts";

/** `readZip` would fetch this itself, and pass a failure on in the browser's words. */
export const loadZipLibrary = (): Promise<unknown> => import("../grading/hand-in/list-zip.ts");
