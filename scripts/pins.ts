// package.json is the one list of versions. `npm run pin` copies them to what learners install.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../src/course/package-root.ts";

type Versions = Record<string, string>;

interface Manifest {
  engines?: Versions;
  dependencies?: Versions;
  devDependencies?: Versions;
}

export const learnersManifests: string[] = ["solutions", "templates/project"].map((folder) =>
  join(packageRoot, folder, "package.json"),
);

/** A learner's package.json, with this project's Node and its version of each package. */
export function pinned(text: string): string {
  const project: Manifest = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8"));
  const tested = { ...project.dependencies, ...project.devDependencies };
  const workspace: Manifest = { ...JSON.parse(text), engines: project.engines };
  for (const versions of [workspace.dependencies ?? {}, workspace.devDependencies ?? {}]) {
    for (const name of Object.keys(versions)) {
      if (!tested[name]) throw new Error(`The workspace needs ${name}. Install it here too.`);
      versions[name] = tested[name];
    }
  }
  return `${JSON.stringify(workspace, null, 2)}\n`;
}

if (import.meta.main) {
  for (const path of learnersManifests) writeFileSync(path, pinned(readFileSync(path, "utf8")));
}
