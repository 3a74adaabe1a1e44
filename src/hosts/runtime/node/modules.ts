import { createNamespace, exportValue } from "../../../harness/namespace.ts";
import type { Packages } from "../../../harness/resolve.ts";

/** Like Node's own: the default export is one object, whose keys are also the named exports. */
function nodeModule(load: () => Promise<object>): () => Promise<object> {
  let loaded: Promise<object> | undefined;
  return () => (loaded ??= load().then((value) => exportValue(createNamespace(), value)));
}

const defaultOf = <Value>(module: { default: Value }): Value => module.default;
const assert = () => import("./assert.ts").then(defaultOf);
const path = () => import("./path.ts").then(defaultOf);
const stream = () => import("./stream.ts");
const timers = () => import("./timers.ts").then(defaultOf);
const util = () => import("./util.ts").then(defaultOf);

/** Node's modules that touch nothing outside the sandbox. Each is fetched when first imported. */
export const nodeModules: Packages = Object.fromEntries(
  Object.entries<() => Promise<object>>({
    assert,
    "assert/strict": async () => (await assert()).strict,
    async_hooks: () => import("node:async_hooks").then(defaultOf),
    buffer: () => import("./buffer.ts").then(defaultOf),
    console: async () => console,
    crypto: () => import("./crypto.ts").then(defaultOf),
    diagnostics_channel: () => import("node:diagnostics_channel").then(defaultOf),
    events: () => import("./events.ts").then(defaultOf),
    // Nothing that describes the machine, which a verdict may not depend on.
    os: async () => ({ EOL: "\n", platform: () => process.platform, tmpdir: () => "/tmp" }),
    path,
    "path/posix": path,
    perf_hooks: async () => ({ performance }),
    process: async () => process,
    punycode: () => import("node:punycode").then(defaultOf),
    querystring: () => import("node:querystring").then(defaultOf),
    stream: async () => (await stream()).stream,
    "stream/consumers": async () => (await stream()).consumers,
    "stream/promises": async () => (await stream()).promises,
    "stream/web": async () => (await stream()).web,
    string_decoder: () => import("node:string_decoder").then(defaultOf),
    timers,
    "timers/promises": async () => (await timers()).promises,
    url: () => import("node:url").then(defaultOf),
    util,
    "util/types": async () => (await util()).types,
    zlib: () => import("./zlib.ts").then(defaultOf),
  }).map(([name, load]) => [`node:${name}`, nodeModule(load)]),
);
