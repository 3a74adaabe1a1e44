import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hashJson } from "../grading/hash.ts";
import type { Build } from "./build.ts";
import { stampPages } from "./stamp.ts";

/** Pagefind also makes several ready-made search boxes. The site draws its own. */
const used = /^(pagefind(-worker)?\.js|pagefind-entry\.json|.*\.pf_\w+|wasm\.en.*)$/;

function succeeded<Result extends { errors: string[] }>(result: Result): Result {
  if (result.errors.length > 0) throw new Error(`Pagefind failed: ${result.errors.join("; ")}`);
  return result;
}

/** Indexes the lessons and the other pages of text, in a folder named by its contents. */
export async function indexPages({ site }: Build): Promise<void> {
  const pagefind = await import("pagefind");
  try {
    const { index } = succeeded(
      await pagefind.createIndex({
        rootSelector: "#content",
        // A hint is opened by choice, so an excerpt must not give one away.
        excludeSelectors: [".hint", ".eyebrow", ".lesson-header .row"],
        forceLanguage: "en",
      }),
    );
    const glob = "{stages,project,reference,instructors}/**/index.html";
    succeeded(await index!.addDirectory({ path: site, glob }));
    const files = succeeded(await index!.getFiles())
      .files.filter(({ path }) => used.test(path))
      .sort((a, b) => (a.path < b.path ? -1 : 1));

    const contents = files.map(({ content }) => Buffer.from(content).toString("base64"));
    const folder = `search/${hashJson(contents).slice(0, 12)}/`;
    for (const { path, content } of files) {
      await mkdir(dirname(join(site, folder, path)), { recursive: true });
      await writeFile(join(site, folder, path), content);
    }
    await stampPages(site, "search-index", folder);
  } finally {
    await pagefind.close();
  }
}
