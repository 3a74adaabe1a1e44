import { coursePackages, packages } from "../runtime/packages.ts";
import type { SnapshotKind } from "./snapshots.ts";

/** These read `Response` as they load, which opens native parts that no snapshot can hold. */
const loadedLate = ["@mastra/mcp", "@mastra/pg"];

const small = ["zod", "node:crypto"];

const contents: Record<SnapshotKind, string[]> = {
  small,
  mastra: [...small, ...Object.keys(coursePackages).filter((name) => !loadedLate.includes(name))],
};

/**
 * Fills a start-up snapshot with packages, and with no workspace code. `serve` is called in each
 * process that starts from it, with the globals that were there when it was taken.
 */
export function loadAhead(real: NodeJS.Process, serve: (ownGlobals: string[]) => void): void {
  const { startupSnapshot } = real.getBuiltinModule("node:v8");
  const started = Promise.withResolvers<void>();
  let ownGlobals: string[] = [];

  // There is no WebAssembly until then, so whatever a package asks of it has to wait.
  const deferred = (name: "compile" | "instantiate") => (bytes: BufferSource) =>
    started.promise.then((): Promise<object> => WebAssembly[name](bytes));
  const waiting = { compile: deferred("compile"), instantiate: deferred("instantiate") };
  Object.assign(globalThis, { WebAssembly: waiting });

  for (const name of contents[real.argv[2] as SnapshotKind]) void packages[name]?.(name);
  // For the channel to the parent.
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
