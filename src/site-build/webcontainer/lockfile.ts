// Cuts a workspace's lockfile out of this project's own, so that both hold the tested versions.
type Ranges = Record<string, string>;

export interface LockedPackage {
  name?: string;
  version?: string;
  dependencies?: Ranges;
  devDependencies?: Ranges;
  optionalDependencies?: Ranges;
  peerDependencies?: Ranges;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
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

function reachable(packages: LockedPackages, withOptional: boolean): Set<string> {
  const folders = new Set([""]);
  for (const folder of folders) {
    const entry = packages[folder] ?? {};
    const peers = Object.keys(entry.peerDependencies ?? {}).filter(
      (name) => !entry.peerDependenciesMeta?.[name]?.optional,
    );
    const others = Object.keys({
      ...entry.dependencies,
      ...entry.devDependencies,
      ...(withOptional && entry.optionalDependencies),
    });
    for (const name of [...peers, ...others]) folders.add(locate(packages, name, folder) ?? "");
  }
  return folders;
}

/** Keeps what the project at "" needs. `npm install` looks up any package that is missing. */
export function pruneLockfile(packages: LockedPackages): LockedPackages {
  const required = reachable(packages, false);
  const kept = [...reachable(packages, true)].sort().map((folder) => {
    // These said why the larger project needed it.
    const { dev, devOptional, peer, optional, ...entry } = packages[folder] ?? {};
    return [folder, required.has(folder) ? entry : { ...entry, optional: true }];
  });
  return Object.fromEntries(kept);
}
