import { cp } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { buildDeck } from "../slides/build.ts";
import { listDecks } from "../slides/deck.ts";
import type { Build } from "./build.ts";

export async function addSlides({ root, course, site }: Build): Promise<void> {
  await pLimit(2).map(listDecks(root, course), async (deck) => {
    const built = await buildDeck(root, course, deck);
    await cp(built, join(site, "slides", deck.id), { recursive: true });
  });
}
