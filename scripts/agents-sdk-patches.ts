import type { Plugin } from "esbuild";
import { patchPackage } from "./patch-package.ts";

/** The OpenAI Agents SDK's own stand-in for `AsyncLocalStorage` mixes up runs that overlap. */
export const agentsSdkPatches: Plugin = {
  name: "agents-sdk-patches",
  setup(build) {
    patchPackage(build, "@openai/agents-core/dist/shims/shims-browser.mjs", (edit) => {
      edit(
        /^export class AsyncLocalStorage \{[^]*?^\}/gm,
        'export { AsyncLocalStorage } from "node:async_hooks";',
      );
      // A worker has no `window`.
      edit("window.clearTimeout", "clearTimeout");
    });
  },
};
