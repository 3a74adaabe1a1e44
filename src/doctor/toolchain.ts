import { existsSync, readFileSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { join } from "node:path";
import * as z from "zod";
import { type Finding, ok, problem } from "./finding.ts";

const versions = z.record(z.string(), z.string()).default({});

/** What the course's own package.json asks of a workspace. */
export const needsSchema = z.object({
  engines: z.object({ node: z.string().regex(/^>=[\d.]+$/) }).optional(),
  dependencies: versions,
  devDependencies: versions,
});

type Needs = z.infer<typeof needsSchema>;

export function checkNode({ engines }: Needs, version: string): Finding {
  const oldest = engines?.node.slice(2) ?? "0";
  if (version.localeCompare(oldest, "en", { numeric: true }) >= 0) return ok(`Node ${version}.`);
  return problem(
    `Node ${version} is too old for the workspace's npm scripts, which need ${oldest} or later. ` +
      "Install Node 26, delete node_modules, and run npm install.",
  );
}

function installedVersion(folder: string, name: string): string | undefined {
  try {
    const file = findPackageJSON(name, join(folder, "package.json")) ?? "";
    return z.object({ version: z.string() }).parse(JSON.parse(readFileSync(file, "utf8"))).version;
  } catch {
    return undefined;
  }
}

export function checkPackages(needs: Needs, folder: string): Finding[] {
  if (!existsSync(join(folder, "package.json"))) {
    return [problem("There is no package.json here. Name a folder that `workshop init` made.")];
  }
  const packages = Object.entries({ ...needs.dependencies, ...needs.devDependencies }).map(
    ([name, wanted]) => ({ name, wanted, found: installedVersion(folder, name) }),
  );
  const missing = packages.filter(({ found }) => !found).map(({ name }) => name);
  const findings = packages
    .filter(({ found, wanted }) => found && found !== wanted)
    .map(({ name, found, wanted }) =>
      problem(
        `${name} is ${found}, and the course uses ${wanted}. ` +
          `Run npm install --save-exact ${name}@${wanted}.`,
      ),
    );
  if (missing.length > 0) {
    const which = missing.length === packages.length ? "the packages" : missing.join(", ");
    findings.unshift(problem(`Not installed: ${which}. Run npm install.`));
  }
  return findings[0]
    ? findings
    : [ok(`All ${packages.length} packages have the course's versions.`)];
}
