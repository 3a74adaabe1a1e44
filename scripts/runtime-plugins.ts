import { builtinModules } from "node:module";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { packageRoot } from "../src/course/package-root.ts";
import { absentPackages, entryPoints, replacedPackages } from "../src/hosts/course-packages.ts";
import { patchPackage } from "./patch-package.ts";

const runtime = (path: string): string => join(packageRoot, "src/hosts/runtime", path);
const installed = (path: string): string => join(packageRoot, "node_modules", path);

const bufferShim = runtime("shims/buffer.ts");

/** What stands in for globals, in bundled code only. */
export const globalShims = [bufferShim, runtime("shims/housekeeping-timers.ts")];

/** What stands in for Node's modules and native code. Other built-ins come from unenv. */
const replacements: Record<string, string> = {
  async_hooks: runtime("shims/async-hooks.ts"),
  buffer: bufferShim,
  crypto: runtime("shims/crypto.ts"),
  events: installed("events/events.js"),
  net: runtime("shims/net.ts"),
  stream: installed("readable-stream/lib/ours/browser.js"),
  "stream/web": runtime("shims/stream-web.ts"),
  string_decoder: installed("string_decoder/lib/string_decoder.js"),
  ...Object.fromEntries(
    Object.entries(replacedPackages).map(([name, path]) => [name, join(packageRoot, path)]),
  ),
  ...Object.fromEntries(absentPackages.map((name) => [name, runtime("shims/absent.ts")])),
};

export const replaceNodeModules: Plugin = {
  name: "replace-node-modules",
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, ({ path, kind }) => {
      const name = path.replace(/^node:/, "");
      const replacement = replacements[name];
      if (replacement) return { path: replacement };
      if (!builtinModules.includes(name)) return undefined;
      // CommonJS callers expect the module's object, not an ES namespace around it.
      if (kind === "require-call") return { path: name, namespace: "required" };
      return { path: installed(`unenv/dist/runtime/node/${name}.mjs`), sideEffects: false };
    });
    build.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `import shim from "node:${path}"; module.exports = shim;`,
      resolveDir: packageRoot,
    }));
  },
};

export const packageLoaders: Plugin = {
  name: "package-loaders",
  setup(build) {
    const namespace = "loaders";
    const lines = entryPoints.map(([name]) => `"${name}": () => import("${name}"),`);
    build.onResolve({ filter: /^workshop:package-loaders$/ }, ({ path }) => ({ path, namespace }));
    build.onLoad({ filter: /./, namespace }, () => ({
      contents: `export default { ${lines.join("")} };`,
      resolveDir: packageRoot,
    }));
  },
};

/** Mastra lists thousands of models, with dates and links that no run needs. */
export const trimModelRegistry: Plugin = {
  name: "trim-model-registry",
  setup(build) {
    patchPackage(build, "@mastra/core/dist/provider-registry-[^.]+.js", (edit) => {
      edit(/"modelReleaseDates": \{[^}]*\},?/g, "");
      edit(/"deprecatedModels": \[[^]*?\](?=,?\n),?|"docUrl": ".*",?/g, "");
    });
  },
};

/** SQLite's last parts are an API for workers and ways to keep files in a browser. No run uses them. */
export const trimSqlite: Plugin = {
  name: "trim-sqlite",
  setup(build) {
    patchPackage(
      build,
      "@sqlite.org/sqlite-wasm/dist/sqlite3-bundler-friendly-[^.]+.mjs",
      (edit) => {
        edit(/sqlite3\.initWorker1API = function[^]*?(?=try \{\s+const bootstrapConfig)/g, "});");
      },
    );
  },
};
