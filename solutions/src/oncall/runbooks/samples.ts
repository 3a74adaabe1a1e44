import { createEmbedder } from "../../embedder.ts";
import type { Settings } from "../../settings.ts";
import { indexRunbooks } from "./indexing.ts";
import { type Library, openLibrary, type Runbook } from "./library.ts";

const poolExhausted = `# Checkout: connection pool exhausted

When the checkout log says that the connection pool is exhausted, a slow query is holding connections. Cancel the oldest query first. Restart checkout only if the pool is still full after five minutes.

## Who to wake

If checkout is down for more than fifteen minutes, wake the shop's lead, and post in the incident channel. Say when it began, what you have tried, and how many orders are waiting.`;

/** Made-up runbooks, by team. Both teams have one called "disk-full". */
export const SAMPLE_RUNBOOKS: Record<string, Runbook[]> = {
  shop: [
    { id: "pool-exhausted", text: poolExhausted },
    {
      id: "slow-search",
      text: "# Search is slow\n\nSearch is slow for ten minutes after its index is refreshed. Wait. If it stays slow, turn off spelling suggestions.",
    },
    {
      id: "disk-full",
      text: "# Disk full\n\nOn a full disk, delete the thumbnail cache. It fills again by itself.",
    },
  ],
  payments: [
    {
      id: "stuck-settlement",
      text: "# Settlement is stuck\n\nNever restart payments during the nightly settlement, or some customers pay twice. If the settlement is stuck, pause the queue and ring the bank.",
    },
    {
      id: "disk-full",
      text: "# Disk full\n\nOn a full disk, delete nothing: the ledger files are legal records. Attach a second volume.",
    },
  ],
};

/** A library with the samples in it, put there by your own `indexRunbooks`. */
export async function openSampleLibrary(
  settings: Settings = {},
  url = ":memory:",
): Promise<Library> {
  const library = await openLibrary(url, createEmbedder(settings));
  for (const [team, runbooks] of Object.entries(SAMPLE_RUNBOOKS)) {
    await indexRunbooks(library, team, runbooks);
  }
  return library;
}
