import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createServer, parser, resolveOptions } from "@slidev/cli";
import { watch } from "chokidar";
import { loadCourse } from "../course/load.ts";
import { makeWorkFolder, themeFolder } from "./build.ts";
import { type Deck, deckPath } from "./deck.ts";
import { expandDeck } from "./expand.ts";

/** Serves a deck from Slidev on loopback, following its source, and gives the address. */
export async function editDeck(root: string, deck: Deck, port: number): Promise<string> {
  const expand = (): string => expandDeck(root, loadCourse(root), deck);
  const first = expand();
  const work = await makeWorkFolder();
  process.once("exit", () => rmSync(work, { recursive: true, force: true }));
  const entry = join(work, "slides.md");
  writeFileSync(entry, first);

  const options = await resolveOptions({ entry, theme: themeFolder }, "dev");
  const server = await createServer(
    options,
    { server: { host: "127.0.0.1", port }, cacheDir: join(work, "..", "vite"), logLevel: "warn" },
    {
      loadData: async (sources) => ({
        ...options.data,
        ...(await parser.load(options, entry, sources, "dev")),
      }),
    },
  );
  await server.listen();

  const sources = [
    deckPath(deck),
    `slides/${deck.id}`,
    "slides/figures",
    "media/figures",
    "course.json",
    "stages",
    "solutions/src",
  ];
  watch(sources, {
    cwd: root,
    ignoreInitial: true,
    awaitWriteFinish: { stabilityThreshold: 100 },
  }).on("all", () => {
    try {
      writeFileSync(entry, expand());
    } catch (error) {
      // The page keeps the last good version until the mistake is mended.
      console.error((error as Error).message);
    }
  });
  // Vite exits by itself on SIGTERM, but not on Ctrl+C.
  process.on("SIGINT", () => process.exit());
  return server.resolvedUrls?.local[0] ?? "";
}
