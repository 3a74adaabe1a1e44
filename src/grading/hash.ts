import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Course, type Files, laterParts, pickFiles } from "../course/course.ts";

/** SHA-256 of a value's JSON. Not Web Crypto, which browsers withhold on plain HTTP. */
export function hashJson(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));
}

/** Names a set of files, whatever their order. */
export function hashFiles(files: Files): string {
  return hashJson(
    Object.keys(files)
      .sort()
      .map((path) => [path, files[path]]),
  );
}

/** The hash that this work had before `update` added the later parts' files, if it has any. */
export function hashAsFirstRelease(course: Course, files: Files): string | undefined {
  const added = laterParts(course).flat();
  if (!added.some((path) => path in files)) return undefined;
  const older = Object.keys(files).filter((path) => !added.includes(path));
  return hashFiles(pickFiles(files, older));
}
