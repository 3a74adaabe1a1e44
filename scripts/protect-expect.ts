import type { Plugin } from "esbuild";
import { patchPackage } from "./patch-package.ts";

/**
 * Closes the doors through which code under test could make `expect` agree with anything.
 * src/harness/expect.ts uses the two exports that this adds.
 */
export const protectExpect: Plugin = {
  name: "protect-expect",
  setup(build) {
    patchPackage(build, "@vitest/expect/dist/index.js", (edit) => {
      // Its state is otherwise on the global object, and leads to `expect` itself.
      edit(/\bglobalThis\b/g, "privateGlobals");
      // Any returned object with an `asymmetricMatch` method could otherwise equal everything.
      edit('"asymmetricMatch" in obj &&', "trustedMatchers.has(obj) &&");
      // A promise with a `then` of its own could skip the check that is chained to it.
      edit(/Promise\.resolve\((obj|wrapper)\)\.then/g, "new Promise((take) => take($1)).then");
      // It trusts these where they exist, and anyone could define them.
      edit(/^/g, "const Node = undefined, DOMTokenList = undefined;");
      edit(/^/g, "export const privateGlobals = {}, trustedMatchers = new WeakSet();");
    });
  },
};
