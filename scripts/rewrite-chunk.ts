import { keepFrames } from "../src/harness/compile/keep-frames.ts";

/** The runtime's entry point for src/hosts/runtime/chunk-helpers.ts. */
export const helpersEntry = "helpers";

/** How esbuild loads one of its own chunks. */
const chunkImport = /import\("\.\/([\w-]+)\.js"\)/g;

/** Makes a bundled chunk keep its async context, and say when it waits for another chunk. */
export function rewriteChunk(chunk: string): string {
  const tracked = chunk.replace(chunkImport, (call, name) => `$$download(()=>${call},"${name}")`);
  const rewritten = keepFrames(tracked, "$$hold", "$$f");
  const helpers = `import*as $$helpers from"./${helpersEntry}.js";const{holdFrame:$$hold,download:$$download}=$$helpers;`;
  return rewritten === chunk ? chunk : helpers + rewritten;
}
