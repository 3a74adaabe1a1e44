import { stamp } from "../lib/stamp.ts";
import { siteUrl } from "../lib/urls.ts";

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
  sub_results: (Section & { locations: number[] })[];
}

interface Pagefind {
  options(options: { baseUrl: string; excerptLength: number }): Promise<void>;
  search(query: string): Promise<{ results: { data(): Promise<PagefindPage> }[] }>;
}

const sectionsPerPage = 3;
let loading: Promise<Pagefind> | undefined;

async function load(): Promise<Pagefind> {
  const pagefind: Pagefind = await import(
    /* @vite-ignore */ siteUrl(`${stamp("search-index")}pagefind.js`)
  );
  await pagefind.options({ baseUrl: siteUrl(), excerptLength: 22 });
  return pagefind;
}

/** The pages that match, best first, each with its best sections. */
export async function find(query: string): Promise<FoundPage[]> {
  const { results } = await (await (loading ??= load())).search(query);
  const pages = await Promise.all(results.map((result) => result.data()));
  return pages.map(({ meta, sub_results }) => ({
    title: meta.title,
    sections: sub_results
      .toSorted((a, b) => b.locations.length - a.locations.length)
      .slice(0, sectionsPerPage),
  }));
}
