import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listFiles } from "../course/load.ts";
import { packageRoot } from "../course/package-root.ts";
import { type Build, writeText } from "./build.ts";

interface Package {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

/** Their code reaches the site through a build step, and not through an import. */
const generated = ["astro", "pagefind", "typescript"];

const read = (...path: string[]): string => readFileSync(join(packageRoot, ...path), "utf8");
const packageIn = (folder: string): Package => JSON.parse(read(folder, "package.json"));

/** The folder in which Node would find a package, from another's folder. */
function locate(name: string, from = "."): string[] {
  const folder = join(from, "node_modules", name);
  if (existsSync(join(packageRoot, folder, "package.json"))) return [folder];
  return from === "." ? [] : locate(name, dirname(from));
}

/** esbuild lists exactly what went into the runtime and the command line. */
function bundledFolders(): string[] {
  return ["dist/runtime.meta.json", "dist/cli.meta.json"]
    .filter((meta) => existsSync(join(packageRoot, meta)))
    .flatMap((meta) => Object.keys(JSON.parse(read(meta)).inputs))
    .flatMap((path) => /^node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(path) ?? [])
    .map((folder) => join(folder));
}

/** What the pages and the slides import, with all that it depends on. */
function importedFolders(): string[] {
  const sources = listFiles(join(packageRoot, "site/src")).map((path) => read("site/src", path));
  const imports = sources.join("\n").matchAll(/(?:from|import)[ (]"((?:@[\w-]+\/)?\w[\w.-]*)/g);
  const names = [...imports]
    .map(([, name = ""]) => name)
    .filter((name) => !generated.includes(name));
  const folders = new Set([...names, "@slidev/client"].flatMap((name) => locate(name)));
  for (const folder of folders) {
    for (const name of Object.keys(packageIn(folder).dependencies ?? {})) {
      for (const found of locate(name, folder)) folders.add(found);
    }
  }
  return [...folders];
}

function licenceOf(folder: string): string {
  const texts = readdirSync(join(packageRoot, folder), { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|notice|copying)/i.test(entry.name))
    .map(({ name }) => read(folder, name).trim());
  const named = packageIn(folder).license ?? "not stated";
  return texts.join("\n\n") || `Licence: ${named}. The package carries no licence file.`;
}

/** Writes the licence of every package whose code the site or the command line may hold. */
export async function writeNotices({ site }: Build): Promise<void> {
  const folders = [
    ...bundledFolders(),
    ...importedFolders(),
    ...generated.flatMap((n) => locate(n)),
  ];
  const sections = [...Map.groupBy([...new Set(folders)].sort(), licenceOf)].map(
    ([text, users]) => {
      const names = users.map(packageIn).map(({ name, version }) => `${name} ${version}`);
      return `${names.join("\n")}\n\n${text}\n`;
    },
  );
  const heading =
    "Third-party notices\n\nThis site and its command line may hold code from these packages.\n";
  // The mark makes a browser read the file as UTF-8, whatever the host says.
  await writeText(
    join(site, "notices.txt"),
    `\uFEFF${[heading, ...sections].join(`\n${"-".repeat(80)}\n\n`)}`,
  );
}
