import type { Plugin } from "esbuild";
import { patchPackage } from "./patch-package.ts";

/** Fits Mastra's packages for retrieval to a runtime that has no disk, and loads late what it can. */
export const retrievalPatches: Plugin = {
  name: "retrieval-patches",
  setup(build) {
    patchPackage(build, "@mastra/rag/dist/index.js", (edit) => {
      edit('getEncoding } from "js-tiktoken"', 'getEncoding, loadEncoding } from "js-tiktoken"');
      for (const method of ["chunkToken", "chunkSemanticMarkdown"]) {
        edit(`async ${method}(options) {`, "$& await loadEncoding(options);");
      }
    });
    // Semantic recall makes a hasher at every turn, each with a WebAssembly memory of its own. A
    // tab has room for about a hundred of those, and the hasher keeps nothing between calls.
    patchPackage(build, "xxhash-wasm/esm/xxhash-wasm.js", (edit) => {
      edit(/export\{(\w+) as default\}/g, "let shared; export default () => (shared ??= $1())");
    });
    // Database files live in memory, where no path is a link to another.
    patchPackage(build, "@mastra/libsql/dist/index.js", (edit) => {
      edit('import { realpath } from "fs/promises";', "const realpath = async (path) => path;");
    });
  },
};
