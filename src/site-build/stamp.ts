import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { glob } from "tinyglobby";

/** Tells every page something that is known only once they are rendered, in a <meta> element. */
export async function stampPages(site: string, name: string, content: string): Promise<void> {
  for (const path of await glob("**/*.html", { cwd: site })) {
    const html = await readFile(join(site, path), "utf8");
    const meta = `<meta name="${name}" content="${content}">`;
    await writeFile(join(site, path), html.replace("</head>", `${meta}</head>`));
  }
}
