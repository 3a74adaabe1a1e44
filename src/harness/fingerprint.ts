import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Files } from "../course/course.ts";
import { toJavaScript } from "./compile.ts";

const layoutKeys = new Set(["start", "end", "loc", "raw"]);

function withoutLayout(key: string, value: unknown): unknown {
  if (layoutKeys.has(key) || typeof value === "bigint") return undefined;
  return Array.isArray(value) ? value.filter((node) => node?.type !== "EmptyStatement") : value;
}

function meaningOf(file: string, source: string): string {
  try {
    return JSON.stringify(toJavaScript(file, source).tree, withoutLayout);
  } catch {
    // A file that does not parse has no meaning beyond its text.
    return source;
  }
}

/** A hash of what the files do: layout, comments, quote style and types do not change it. */
export function fingerprint(files: Files): string {
  const meanings = Object.entries(files)
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([file, source]) => `${file}\n${meaningOf(file, source)}`);
  return bytesToHex(sha256(utf8ToBytes(meanings.join("\n"))));
}
