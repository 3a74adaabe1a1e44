import { expect, test } from "vitest";
import { pruneLockfile } from "../../../src/site-build/webcontainer/lockfile.ts";

test("it keeps what the project needs, where Node would find it", () => {
  const pruned = pruneLockfile({
    "": { dependencies: { "@a/app": "1", unknown: "1" } },
    "node_modules/@a/app": {
      dev: true,
      dependencies: { shared: "2" },
      optionalDependencies: { native: "1" },
      peerDependencies: { host: "1", extra: "1" },
      peerDependenciesMeta: { extra: { optional: true } },
    },
    "node_modules/@a/app/node_modules/shared": { dependencies: { "@a/app": "1", leaf: "1" } },
    "node_modules/shared": { version: "1.0.0" },
    "node_modules/native": { dependencies: { glue: "1", leaf: "1" } },
    "node_modules/glue": {},
    "node_modules/leaf": { optional: true },
    "node_modules/host": { peer: true },
    "node_modules/extra": {},
  });
  const flags = Object.entries(pruned).map(([folder, { optional, dev, peer }]) => [
    folder,
    JSON.stringify({ optional, dev, peer }),
  ]);
  expect(Object.fromEntries(flags)).toEqual({
    "": "{}",
    "node_modules/@a/app": "{}",
    "node_modules/@a/app/node_modules/shared": "{}",
    "node_modules/host": "{}",
    "node_modules/leaf": "{}",
    "node_modules/native": '{"optional":true}',
    "node_modules/glue": '{"optional":true}',
  });
});
