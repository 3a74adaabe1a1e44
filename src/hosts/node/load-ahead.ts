import { coursePackages, entryPoints } from "../course-packages.ts";
import { packages } from "../runtime/packages.ts";
import type { ImageKind } from "./images.ts";
import { warmCompiler } from "./warm-compiler.ts";

/** Zod's other entry points are seldom used, and would make every sandbox slower to start. */
const small = [
  "node:crypto",
  ...Object.keys(coursePackages).filter((it) => coursePackages[it]?.light),
];
const heavy = entryPoints.filter(([, { light, loadsLate }]) => !light && !loadsLate);

const contents: Record<ImageKind, string[]> = {
  small,
  full: [...small, ...heavy.map(([name]) => name)],
};

/**
 * Fills a start-up image with packages, and with no workspace code. `serve` is called in each
 * process that starts from it, with the globals that were there when it was taken.
 */
export function loadAhead(real: NodeJS.Process, serve: (ownGlobals: string[]) => void): void {
  const { startupSnapshot } = real.getBuiltinModule("node:v8");
  const started = Promise.withResolvers<void>();
  let ownGlobals: string[] = [];

  // V8 has no WebAssembly while it makes an image. A package's request waits until a sandbox starts.
  const deferred = (name: "compile" | "instantiate") => (bytes: BufferSource) =>
    started.promise.then((): Promise<object> => WebAssembly[name](bytes));
  const waiting = { compile: deferred("compile"), instantiate: deferred("instantiate") };
  Object.assign(globalThis, { WebAssembly: waiting });

  for (const name of contents[real.argv[2] as ImageKind]) void packages[name]?.(name);
  void warmCompiler();
  // Each sandbox needs this module to talk to the grader, so it goes into the image too.
  real.getBuiltinModule("node:child_process");

  startupSnapshot.addSerializeCallback(() => {
    ownGlobals = Object.getOwnPropertyNames(globalThis);
    Reflect.deleteProperty(globalThis, "WebAssembly");
  });
  startupSnapshot.setDeserializeMainFunction(() => {
    serve(ownGlobals);
    started.resolve();
  });
}
