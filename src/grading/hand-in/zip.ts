import { assembleHandIn, type HandIn } from "./hand-in.ts";
import type { CourseLayout } from "./layout.ts";

/** Reads a zip in memory. Only the learner's files are unpacked, and nothing is written. */
export function readZip(zip: Blob, course: CourseLayout): Promise<HandIn> {
  const name = zip instanceof File ? zip.name.replace(/\.zip$/i, "") : "work";
  return assembleHandIn([{ path: `${name}.zip`, size: zip.size, open: async () => zip }], course);
}
