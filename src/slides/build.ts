import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Course } from "../course/course.ts";
import { listFiles } from "../course/load.ts";
import { packageRoot } from "../course/package-root.ts";
import { UserError } from "../course/user-error.ts";
import { type Deck, deckPath } from "./deck.ts";
import { expandDeck } from "./expand.ts";

export const themeFolder = join(packageRoot, "slides", "theme");

/** Inside the package, where the code that Slidev generates can find its dependencies. */
const cacheFolder = join(packageRoot, "dist", "slides");
const keptMs = 24 * 60 * 60 * 1000;

const packageFile = (name: string): string => fileURLToPath(import.meta.resolve(name));

/** Covers all that a built deck depends on. The site's base is not in it: decks are relative. */
function hashOf(markdown: string): string {
  const paths = [
    ...listFiles(themeFolder).map((path) => join(themeFolder, path)),
    join(packageRoot, "site/src/styles/tokens.css"),
    packageFile("@slidev/cli/package.json"),
  ];
  const hash = createHash("sha256").update(markdown);
  for (const path of paths) hash.update(readFileSync(path));
  return hash.digest("hex").slice(0, 16);
}

export async function makeWorkFolder(): Promise<string> {
  await mkdir(cacheFolder, { recursive: true });
  return mkdtemp(join(cacheFolder, "work-"));
}

async function removeUnused(): Promise<void> {
  for (const name of await readdir(cacheFolder)) {
    const path = join(cacheFolder, name);
    const used = await stat(path).catch(() => undefined);
    if (used && Date.now() - used.mtimeMs > keptMs)
      await rm(path, { recursive: true, force: true });
  }
}

async function runSlidev(deck: Deck, markdown: string, folder: string): Promise<void> {
  const work = await makeWorkFolder();
  const [entry, out] = [join(work, "slides.md"), join(work, "out")];
  try {
    await writeFile(entry, markdown);
    const slidev = packageFile("@slidev/cli/bin/slidev.mjs");
    // Slidev writes this path into the deck, so it must not name this machine's folders.
    const theme = relative(work, themeFolder).replaceAll("\\", "/");
    const args = [slidev, "build", entry, "--theme", theme, "--base", "./", "--out", out];
    const env = { ...process.env, NODE_ENV: "production" };
    await promisify(execFile)(process.execPath, args, { cwd: work, env }).catch(({ stderr }) => {
      throw new UserError(`Slidev could not build ${deckPath(deck)}.\n${stderr}`);
    });
    // These serve history routing, and the decks route by hash.
    for (const name of ["404.html", "_redirects"]) await rm(join(out, name));
    await rename(out, folder).catch((error: unknown) => {
      // Another build may have finished the same deck first.
      if (!existsSync(folder)) throw error;
    });
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

/** The folder of the built deck. Slidev runs only if this very deck has not been built before. */
export async function buildDeck(root: string, course: Course, deck: Deck): Promise<string> {
  const markdown = expandDeck(root, course, deck);
  const folder = join(cacheFolder, `${deck.id}-${hashOf(markdown)}`);
  if (!existsSync(folder)) await runSlidev(deck, markdown, folder);
  await utimes(folder, new Date(), new Date());
  await removeUnused();
  return folder;
}
