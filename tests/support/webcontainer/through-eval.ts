import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "esbuild";

export const evalLoader = fileURLToPath(new URL("eval-loader.cjs", import.meta.url));

/** By source text, since every container of a test file mounts the same runtime. */
const bodies = new Map<string, string>();

async function toFunctionBody(source: string): Promise<string> {
  const { code } = await transform(source, {
    format: "cjs",
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "importMetaUrl" },
    minifyWhitespace: true,
  });
  return code;
}

/** Writes each ES module in a folder as the body of a function, for eval-loader.cjs to run. */
export async function writeAsFunctions(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const name of (await readdir(from)).filter((file) => file.endsWith(".js"))) {
    const source = await readFile(join(from, name), "utf8");
    const body = bodies.get(source) ?? (await toFunctionBody(source));
    bodies.set(source, body);
    await writeFile(join(to, name), body);
  }
}
