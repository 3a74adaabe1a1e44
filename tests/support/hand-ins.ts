import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { packTar } from "modern-tar";
import { afterAll } from "vitest";

type Contents = Record<string, string | Uint8Array>;

/** Right answers to the tiny course that are not its reference. */
export const ownAdd = `export function add(a: number, b: number): number {
  const sum = a + b;
  if (sum !== sum) throw new RangeError("NaN");
  return sum;
}
`;
export const ownGreet = `import { add } from "./add.ts";
export const greet = (a: number, b: number): string => "Hello, all " + add(a, b) + " of you";
`;
export const ownWork = { "src/add.ts": ownAdd, "src/greet.ts": ownGreet };

/** Passes two of the first stage's three tests, and all of the second's. */
export const carelessAdd = "export const add = (a: number, b: number): number => a + b;\n";

/** Call this at the top of a test file. It returns a maker of empty folders, removed at the end. */
export function scratchFolders() {
  const root = mkdtempSync(join(tmpdir(), "workshop-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return (files: Contents = {}) => writeFiles(mkdtempSync(join(root, "case-")), files);
}

export function writeFiles(folder: string, files: Contents) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const readText = (...path: string[]) => readFileSync(join(...path), "utf8");

export function within(prefix: string, files: Contents): Contents {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [prefix + path, text]));
}

export function zipOf(files: Contents) {
  const bytes = (content: Contents[string]) =>
    typeof content === "string" ? strToU8(content) : content;
  return zipSync(Object.fromEntries(Object.entries(files).map(([k, v]) => [k, bytes(v)])), {
    level: 1,
  });
}

export async function tarOf(files: Contents) {
  const entries = Object.entries(files).map(([name, body]) => ({
    header: { name, size: Buffer.byteLength(body) },
    body,
  }));
  return gzipSync(await packTar(entries));
}
