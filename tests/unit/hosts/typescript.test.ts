import { describe, expect, it } from "vitest";
import { jobWith, right, run, withHost } from "./run.ts";

describe("ordinary TypeScript", () => {
  it("runs helpers, enums, top-level await, cycles and every import ending", async () => {
    const report = await run(
      `import { createHash } from "node:crypto";
       import { z } from "zod";
       import { Zero } from "./zero.ts";
       import { Sum } from "./parts/sum.js";
       import { type Never, late } from "./parts";
       const { check } = await import("./check");
       export const sharedWithCycle = 0;
       if (!createHash("sha256").update("abc").digest("hex").startsWith("ba7816bf")) throw 1;
       export const add = (a: number, b: number) => check(z, new Sum(a, b).value + Zero.Value + late());`,
      {
        files: {
          "src/zero.ts": "export enum Zero { Value }",
          "src/check.ts": "export const check = (z: any, n: number) => z.number().parse(n);",
          "src/parts/index.ts": `import { sharedWithCycle } from "../add";
            export type Never = never; export const late = () => sharedWithCycle;`,
          "src/parts/sum.ts": `export class Sum {
            constructor(private a: number, private b: number) {}
            get value() { return this.a + this.b; } }`,
        },
      },
    );
    expect(report).toMatchObject({ status: "passed", passed: 3, total: 3 });
  });

  it("keeps 20 interleaved async contexts apart", async () => {
    const tests = `import { it, expect } from "vitest";
      import { AsyncLocalStorage } from "node:async_hooks";
      const storage = new AsyncLocalStorage();
      async function* pauses(id) { yield await null; yield await new Promise((r) => setTimeout(r, id % 3)); }
      it("keeps", async () => {
        const ids = [...Array(20).keys()];
        const seen = await Promise.all(ids.map((id) => storage.run(id, async () => {
          const stores = [];
          for await (const _ of pauses(id)) stores.push(storage.getStore());
          await Promise.reject().catch(() => stores.push(storage.getStore()));
          return [...stores, storage.getStore()];
        })));
        expect(seen).toEqual(ids.map((id) => [id, id, id, id]));
        expect(storage.getStore()).toBeUndefined();
      });`;
    expect(await run(right, { tests })).toMatchObject({ status: "passed", passed: 1 });
  });
});

describe("a report", () => {
  it("says when the expected value is the one to avoid", async () => {
    const tests = `import { expect, it } from "vitest"; it("a", () => expect("ab").not.toContain("b"));`;
    expect((await run(right, { tests })).tests[0].expected).toBe('not "b"');
  });

  it("shows white space as escapes", async () => {
    const { tests } = await run(String.raw`export const add = () => "\t3\r\n";`);
    expect(tests[0].actual).toBe(String.raw`"\t3\r\n"`);
  });

  it("shows expected, actual, the export that was used and that test's output", async () => {
    const code = "\n\nexport function add(a, b) {\n  console.log('adding', a);\n  return a * b;\n}";
    expect((await run(code)).tests[0]).toMatchObject({
      name: "Task 1: Add > adds two small numbers",
      task: 1,
      status: "failed",
      expected: "3",
      actual: "2",
      uses: [{ name: "add", file: "src/add.ts", line: 3 }],
      output: "adding 1\n",
    });
  });

  it("points at the line of a helper that threw", async () => {
    const files = {
      "src/é b.ts": "type A = 1;\n\nexport const add = (): A => { throw new Error('no'); };",
    };
    const { tests } = await run('export { add } from "./é b.ts";', { files });
    expect(tests[0]).toMatchObject({ message: "no", location: { file: "src/é b.ts", line: 3 } });
  });

  it("streams in test by test", async () => {
    const seen = [];
    await withHost((host) => host.run(jobWith(right), { onProgress: (r) => seen.push(r.passed) }));
    expect(seen).toEqual([0, 1, 2, 3]);
  });

  it("follows the seed", async () => {
    const memorised = "export const add = (a) => ({ 0: 0, 1: 41 })[a];";
    expect((await run(memorised)).tests[1].status).toBe("passed");
    expect((await run(memorised, { seed: 7 })).tests[1].status).toBe("failed");
  });

  it("is an error when there are no tests", async () => {
    expect(await run(right, { tests: "export {};" })).toMatchObject({ status: "error", total: 0 });
  });
});
