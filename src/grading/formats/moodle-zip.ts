import { BlobReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-custom.js";
import type { Row } from "../cohort/cohort.ts";

/** The same feedback gives the same bytes, so that a changed file means changed feedback. */
const unchanging = { lastModDate: new Date(2000, 0, 1), extendedTimestamp: false };

/** For "Upload multiple feedback files in a zip", which reads the folder names of its own download. */
export async function moodleZip(
  feedback: { row: Row; content: string | Uint8Array }[],
): Promise<Uint8Array> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...unchanging });
  for (const { row, content } of feedback) {
    if (!row.participant || row.unmatched) continue;
    const file = new BlobReader(new Blob([Buffer.from(content)]));
    await zip.add(`${row.participant}_assignsubmission_file_/feedback.txt`, file);
  }
  return zip.close();
}
