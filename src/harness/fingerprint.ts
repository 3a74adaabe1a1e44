import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Files, pickFiles } from "../course/course.ts";
import { normalForm, type Outline } from "./normal-form/normal-form.ts";
import { followImports } from "./reachable.ts";

function meaningOf(learnerFiles: Files, outline: Outline): unknown {
  try {
    return normalForm(learnerFiles, outline).map(({ label, number }) => [label, number]);
  } catch {
    // Code that cannot be read has no meaning beyond its text.
    const { paths } = followImports(learnerFiles, Object.keys(outline.exports));
    return pickFiles(learnerFiles, paths);
  }
}

/** A hash of the normal form of a stage's code. Different code may share it: never cache by it. */
export function fingerprint(learnerFiles: Files, outline: Outline): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(meaningOf(learnerFiles, outline)))));
}
