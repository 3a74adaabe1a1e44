import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { cacheForever, hashedFolders, isolationHeaders } from "../serve/headers.ts";
import type { Build } from "./build.ts";

const rules = [
  { folder: "/", headers: Object.entries(isolationHeaders) },
  ...hashedFolders.map((folder) => ({ folder, headers: [["Cache-Control", cacheForever]] })),
];

/** Netlify and Cloudflare read _headers, and Vercel reads vercel.json. */
export async function writeHostHeaders({ site }: Pick<Build, "site">): Promise<void> {
  const lines = rules.flatMap(({ folder, headers }) => [
    `${folder}*`,
    ...headers.map(([name, value]) => `  ${name}: ${value}`),
  ]);
  await writeFile(join(site, "_headers"), `${lines.join("\n")}\n`);

  const vercel = {
    trailingSlash: true,
    headers: rules.map(({ folder, headers }) => ({
      source: `${folder}(.*)`,
      headers: headers.map(([key, value]) => ({ key, value })),
    })),
  };
  await writeFile(join(site, "vercel.json"), `${JSON.stringify(vercel, null, 2)}\n`);
}
