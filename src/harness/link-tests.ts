import { isTestPath } from "../course/layout.ts";
import type { StageJob } from "./job.ts";
import { createLinker, type Linker, type LinkerOptions } from "./linker.ts";
import type { ImportScope } from "./resolve.ts";
import { type Collector, createCollector } from "./suite.ts";

export type Libraries = Omit<ImportScope, "files">;

/** The tests read the seed from the environment, as they do in Vitest. Nothing else finds it there. */
function withSeed(seed: number): object {
  // The target is not the real one, where a locked property would make the engine quote the seed.
  const env = new Proxy(
    {},
    {
      get: (_, name: string) => (name === "WORKSHOP_SEED" ? String(seed) : process.env[name]),
      set: (_, name, value) => Reflect.set(process.env, name, value),
    },
  );
  return { ...process, env };
}

export function linkTests(
  job: StageJob,
  libraries: Libraries,
  options: Partial<LinkerOptions> = {},
): { linker: Linker; collector: Collector } {
  const collector = createCollector();
  const seeded = withSeed(job.seed);
  const linker = createLinker({
    ...options,
    files: { ...job.learnerFiles, ...job.courseFiles },
    compiled: job.compiled,
    packages: libraries.packages,
    testPackages: { ...libraries.testPackages, vitest: async () => collector.api },
    processFor: (file) => (isTestPath(file) ? seeded : undefined),
  });
  return { linker, collector };
}
