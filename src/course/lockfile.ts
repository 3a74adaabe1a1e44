// Cuts a workspace's lockfile out of this project's own, so that both hold the tested versions.
import ownLockfile from "../../package-lock.json" with { type: "json" };

type Ranges = Record<string, string>;

export interface LockedPackage {
  name?: string;
  version?: string;
  dependencies?: Ranges;
  devDependencies?: Ranges;
  optionalDependencies?: Ranges;
  peerDependencies?: Ranges;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
  engines?: Ranges;
  cpu?: string[];
  [field: string]: unknown;
}

/** By folder, as in the `packages` of package-lock.json. The project itself is at "". */
export type LockedPackages = Record<string, LockedPackage>;

/** The folder in which Node would find a package, from another's folder. */
function locate(packages: LockedPackages, name: string, from: string): string | undefined {
  const folder = `${from && `${from}/`}node_modules/${name}`;
  if (folder in packages) return folder;
  if (!from) return undefined;
  return locate(packages, name, from.slice(0, Math.max(0, from.lastIndexOf("/node_modules/"))));
}

type Kind = "dev" | "optional" | "peer";

/** What a package depends on, each with the kinds of that dependency. */
function dependenciesOf(entry: LockedPackage): [name: string, kinds: Kind[]][] {
  const list = (ranges: Ranges = {}, ...kinds: Kind[]): [string, Kind[]][] =>
    Object.keys(ranges).map((name) => [name, kinds]);
  const isRequired = ([name]: [string, Kind[]]): boolean =>
    !entry.peerDependenciesMeta?.[name]?.optional;
  return [
    ...list(entry.dependencies),
    ...list(entry.devDependencies, "dev"),
    ...list(entry.optionalDependencies, "optional"),
    ...list(entry.peerDependencies, "peer").filter(isRequired),
  ];
}

function reachable(packages: LockedPackages, ...without: Kind[]): Set<string> {
  const folders = new Set([""]);
  for (const folder of folders) {
    for (const [name, kinds] of dependenciesOf(packages[folder] ?? {})) {
      if (kinds.some((kind) => without.includes(kind))) continue;
      folders.add(locate(packages, name, folder) ?? "");
    }
  }
  return folders;
}

/** Keeps what the project at "" needs, flagged as npm would, so `npm install` changes nothing. */
export function pruneLockfile(packages: LockedPackages): LockedPackages {
  const onlyThrough = (...kinds: Kind[]): ((folder: string) => true | undefined) => {
    const others = reachable(packages, ...kinds);
    return (folder) => !others.has(folder) || undefined;
  };
  const isDev = onlyThrough("dev");
  const isOptional = onlyThrough("optional");
  const isEither = onlyThrough("dev", "optional");
  const isPeer = onlyThrough("peer");
  const kept = [...reachable(packages)].sort(npmOrder).map((folder) => {
    const [dev, optional, peer] = [isDev(folder), isOptional(folder), isPeer(folder)];
    const devOptional = dev || optional ? undefined : isEither(folder);
    return [folder, inNpmOrder({ ...packages[folder], dev, devOptional, optional, peer })];
  });
  return Object.fromEntries(kept);
}

const npmOrder = new Intl.Collator("en").compare;
const firstFields = ["name", "version", "resolved", "integrity", "dependencies"];

/** npm writes plain values before objects, and in each group some fields before the alphabet. */
function inNpmOrder(entry: LockedPackage): LockedPackage {
  const rank = ([field, value]: [string, unknown]): number =>
    (value?.constructor === Object ? 100 : 0) +
    (firstFields.includes(field) ? firstFields.indexOf(field) : firstFields.length);
  return Object.fromEntries(
    Object.entries(entry).sort((a, b) => rank(a) - rank(b) || npmOrder(a[0], b[0])),
  );
}

/** The packages that this project is tested with. */
export const testedPackages = ownLockfile.packages as LockedPackages;

export function lockfileText(packages: LockedPackages): string {
  const lockfile = { name: packages[""]?.name, lockfileVersion: 3, requires: true, packages };
  return `${JSON.stringify(lockfile, null, 2)}\n`;
}

/** The package-lock.json for a package.json. There is none unless it pins tested versions alone. */
export function lockfileFor(packageJson: string): string | undefined {
  const { name, dependencies, devDependencies, engines }: LockedPackage = JSON.parse(packageJson);
  const wanted = Object.entries({ ...dependencies, ...devDependencies });
  const isTested = ([dependency, version]: [string, string]): boolean =>
    testedPackages[`node_modules/${dependency}`]?.version === version;
  if (wanted.length === 0 || !wanted.every(isTested)) return undefined;
  const project = { name, dependencies, devDependencies, engines };
  return lockfileText(pruneLockfile({ ...testedPackages, "": project }));
}
