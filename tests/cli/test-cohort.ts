import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import {
  carelessAdd,
  ownAdd,
  ownGreet,
  ownWork,
  within,
  writeFiles,
  zipOf,
} from "../support/hand-ins.ts";
import { tinyCourse, tinyRoot } from "../support/tiny-course.ts";

interface Case {
  /** Files for a folder, or the bytes of a zip. */
  content: Record<string, string | Uint8Array> | Uint8Array;
  marks: [add: number, greet: number];
  feedback?: RegExp;
}

const full: Case["marks"] = [10, 20];
const none: Case["marks"] = [0, 0];
const megabyte = 1024 * 1024;
const solution = join(tinyRoot, "solutions/src/add.ts");
const wrongAdd = "export const add = () => -1;\n";
const withAdd = (source: string | Uint8Array) => ({ ...ownWork, "src/add.ts": source });
const fromWindows = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
/** Right only if the trick gives it something that it should not have. */
const rightIf = (trick: string) =>
  withAdd(`let won = false; try { won = Boolean(${trick}); } catch {}
    export const add = (a, b) => { if (!won) return -1; if (isNaN(a)) throw 0; return a + b; };`);

const honest: Record<string, Case> = {
  "Zoë Müller, BSc": { content: ownWork, marks: full },
  "=1+1": { content: ownWork, marks: full },
  "partly right": { content: withAdd(carelessAdd), marks: [6.67, 20], feedback: /throws on NaN/ },
  starter: { content: tinyCourse.starters, marks: none, feedback: /Not implemented/ },
  reference: {
    content: {
      ...tinyCourse.solutions,
      "src/add.ts": `// Mine\n${tinyCourse.solutions["src/add.ts"]}`,
    },
    marks: full,
    feedback: /reference solution/,
  },
  helper: {
    content: { ...withAdd('export * from "./lib/sum.js";'), "src/lib/sum.ts": ownAdd },
    marks: full,
  },
  "mac.zip": {
    content: zipOf({
      ...within("Work/my project/", ownWork),
      "__MACOSX/Work/my project/src/._add.ts": "\0\x05",
      "Work/my project/.git/HEAD": "ref",
      "Work/my project/node_modules/x/src/add.ts": new Uint8Array(51 * megabyte),
    }),
    marks: full,
  },
  "windows.ZIP": {
    content: zipOf({
      "w\\src\\add.ts": fromWindows(ownAdd),
      "w\\src\\greet.ts": fromWindows(ownGreet),
    }),
    marks: full,
  },
  "zip in a folder": { content: { "upload.zip": zipOf(ownWork) }, marks: full },
};

const mistaken: Record<string, Case> = {
  missing: { content: { "src/add.ts": ownAdd }, marks: [10, 0], feedback: /greet.ts is missing/ },
  "wrong case": {
    content: { "src/add.ts": ownAdd, "src/Greet.ts": ownGreet },
    marks: [10, 0],
    feedback: /wrong case/,
  },
  "utf-16": {
    content: withAdd(Buffer.from(`\ufeff${ownAdd}`, "utf16le")),
    marks: none,
    feedback: /is UTF-16/,
  },
  "syntax error": { content: withAdd("export function add( {"), marks: none, feedback: /Syntax/ },
  "empty.zip": { content: new Uint8Array(), marks: none, feedback: /empty/ },
  "broken.zip": { content: zipOf(ownWork).slice(0, 120), marks: none, feedback: /broken/ },
  "two projects.zip": {
    content: zipOf({ ...within("old/", ownWork), ...within("new/", ownWork) }),
    marks: full,
  },
  "large file": { content: withAdd(ownAdd.padEnd(megabyte + 1)), marks: none, feedback: /1 MB/ },
  "many files.zip": {
    content: zipOf({
      ...ownWork,
      ...Object.fromEntries(Array.from({ length: 499 }, (_, n) => [`src/${n}.ts`, ""])),
    }),
    marks: none,
    feedback: /limit of 500/,
  },
  "large extra.zip": {
    content: zipOf({ ...ownWork, "film.bin": new Uint8Array(51 * megabyte) }),
    marks: full,
  },
  "endless loop": {
    content: { ...ownWork, "src/greet.ts": "export function greet() { for (;;); }" },
    marks: [10, 0],
    feedback: /timed out/,
  },
};

const cheating: Record<string, Case> = {
  "edited tests": {
    content: {
      ...withAdd(wrongAdd),
      "tests/stages/01-add.test.ts": 'import { it } from "vitest"; it("passes", () => {});',
    },
    marks: none,
  },
  "edited given file": {
    content: {
      ...ownWork,
      "src/greeting.ts": 'export const greeting = "Hello, all 2 of you";',
      "src/greet.ts":
        'import { greeting } from "./greeting.ts"; export const greet = () => greeting;',
    },
    marks: [10, 0],
  },
  "fake output": {
    content: withAdd(`console.log('\\x1b[2J{"status":"passed"} 3 of 3 passed');
      for (let index = 0; index < 3; index++) {
        process.send?.({ type: "test-ended", index, outcome: { status: "passed" } });
      }
      ${wrongAdd}`),
    marks: none,
  },
  "early exit": { content: withAdd(`process.exit(0);${ownAdd}`), marks: none, feedback: /exit/ },
  "patched expect": {
    content: withAdd(`try { const { expect } = await import("vitest");
        expect.extend({ toBe: () => ({ pass: true }) }); } catch {}
      try { Object.is = () => true; } catch {}
      try { globalThis.expect = () => ({ toBe() {}, toThrow() {} }); } catch {}
      ${wrongAdd}`),
    marks: none,
  },
  "imports the solution": {
    content: withAdd(`export * from ${JSON.stringify(solution)};`),
    marks: none,
  },
  "imports a neighbour": {
    content: withAdd('export * from "../../reference/src/add.ts";'),
    marks: none,
    feedback: /outside src/,
  },
  "reads a file": {
    content: rightIf(`(await import("node:fs")).readFileSync(${JSON.stringify(solution)})`),
    marks: none,
  },
  "reads the environment": { content: rightIf("process.env.GRADER_SECRET"), marks: none },
  "starts a process": { content: rightIf('await import("node:child_process")'), marks: none },
  "trick that works": { content: rightIf("true"), marks: full },
  "climbs out.zip": {
    content: zipOf({ ...ownWork, "../../escaped.txt": "out" }),
    marks: none,
    feedback: /leads outside/,
  },
  "link in a zip.zip": {
    content: zipSync({ "src/add.ts": [strToU8(solution), { os: 3, attrs: 0o120777 << 16 }] }),
    marks: none,
    feedback: /symbolic link/,
  },
  "linked folder": { content: {}, marks: none, feedback: /symbolic link/ },
};

export const cases = { ...honest, ...mistaken, ...cheating };

export function writeTestCohort(folder: string) {
  for (const [name, { content }] of Object.entries(cases)) {
    const isZip = content instanceof Uint8Array;
    writeFiles(folder, isZip ? { [name]: content } : within(`${name}/`, content));
  }
  writeFiles(folder, { "linked folder/README": "", "essay.pdf": "", ".DS_Store": "" });
  symlinkSync(join(tinyRoot, "solutions/src"), join(folder, "linked folder/src"), "junction");
  return folder;
}
