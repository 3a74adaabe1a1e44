import { expect, test } from "vitest";
import { workspaceFiles } from "../../../src/course/course.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { lockfileFor, pruneLockfile } from "../../../src/course/lockfile.ts";
import { packageRoot } from "../../../src/course/package-root.ts";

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
    "node_modules/host": '{"peer":true}',
    "node_modules/leaf": "{}",
    "node_modules/native": '{"optional":true}',
    "node_modules/glue": '{"optional":true}',
  });
});

test("a workspace gets the tested versions, for every system, and names no registry", () => {
  const files = workspaceFiles(loadCourse(packageRoot), {});
  const { dependencies, devDependencies } = JSON.parse(files["package.json"]);
  const { packages } = JSON.parse(files["package-lock.json"]);
  for (const [name, version] of Object.entries({ ...dependencies, ...devDependencies })) {
    expect(packages[`node_modules/${name}`], name).toMatchObject({
      version,
      integrity: expect.stringMatching(/^sha512-/),
    });
  }
  expect(packages["node_modules/vitest"].dev).toBe(true);
  expect(packages["node_modules/@libsql/win32-x64-msvc"].optional).toBe(true);
  expect(packages["node_modules/astro"]).toBeUndefined();
  expect(files["package-lock.json"]).not.toContain('"resolved"');
});

test("a course that wants an untested version gets no lockfile, rather than a wrong one", () => {
  expect(lockfileFor('{ "dependencies": { "zod": "3.0.0" } }')).toBeUndefined();
});
