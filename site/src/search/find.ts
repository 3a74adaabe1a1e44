import { loadCode, statusOf, unreachable } from "../lib/loading.ts";
import { stamp } from "../lib/stamp.ts";
import { siteUrl } from "../lib/urls.ts";
import { mentions } from "./mentions.ts";

export interface Section {
  title: string;
  url: string;
  /** HTML: escaped text, with the matches in <mark>. */
  excerpt: string;
}

export interface FoundPage {
  title: string;
  sections: Section[];
}

interface PagefindPage {
  meta: { title: string };
  content: string;
  sub_results: (Section & { locations: number[] })[];
}

interface Pagefind {
  search(query: string): Promise<{ results: { data(): Promise<PagefindPage> }[] }>;
  destroy(): Promise<void>;
}

const sectionsPerPage = 3;
let pagefind: Pagefind | undefined;

const indexUrl = (file: string): string => siteUrl(stamp("search-index") + file);

async function askPagefind(query: string): Promise<PagefindPage[]> {
  const { createInstance } = await import(/* @vite-ignore */ indexUrl("pagefind.js"));
  const asked: Pagefind = (pagefind ??= createInstance({ baseUrl: siteUrl(), excerptLength: 22 }));
  try {
    const { results } = await asked.search(query);
    return await Promise.all(results.map((result) => result.data()));
  } catch (error) {
    // An instance that failed to start stays broken.
    if (pagefind === asked) pagefind = undefined;
    asked.destroy().catch(() => undefined);
    throw error;
  }
}

/** The pages that match, best first, each with its best sections. */
export async function find(query: string): Promise<FoundPage[]> {
  const candidates = await loadCode("Search", () => askPagefind(query));
  const pages = candidates.filter(({ meta, content }) =>
    mentions(`${meta.title} ${content}`, query),
  );
  // Pagefind takes a part of the index that it could not fetch for an empty one.
  if (pages.length === 0 && (await statusOf(indexUrl("pagefind-entry.json"))) !== 200) {
    throw unreachable("Search");
  }
  return pages.map(({ meta, sub_results }) => ({
    title: meta.title,
    sections: sub_results
      .toSorted((a, b) => b.locations.length - a.locations.length)
      .slice(0, sectionsPerPage),
  }));
}
