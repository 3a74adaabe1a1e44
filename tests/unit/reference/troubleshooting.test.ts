import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { expect, it } from "vitest";
import { packageRoot } from "../../../src/course/package-root.ts";

function read(...patterns: string[]) {
  const files = globSync(patterns, { cwd: packageRoot, absolute: true });
  return files.map((file) => readFileSync(file, "utf8"));
}

it("quotes only messages that the course or its packages can print", () => {
  const [page = ""] = read("site/src/pages/reference/troubleshooting.mdx");
  const messages = [...page.matchAll(/^### `(.+)`$/gm)].map(([, message = ""]) => message);
  const sources = read(
    "{bin,src,site/src,solutions/src,solutions/workshop,stages/*/starter}/**/*.{js,ts,tsx}",
    "node_modules/@mastra/{core,memory}/dist/*.js",
    "node_modules/@mastra/core/dist/{evals,storage}/index.js",
    "node_modules/@modelcontextprotocol/server/dist/*.mjs",
  );
  function isPrinted(message: string) {
    // Mastra fills the kind of data into "Invalid ${type}:".
    const parts = message.replace(/^Invalid (\w+ data):$/, '`Invalid ${type}:…"$1"').split("…");
    return sources.some((source) => parts.every((part) => source.includes(part.trim())));
  }

  expect(messages).not.toEqual([]);
  expect(messages.filter((message) => !isPrinted(message))).toEqual([]);
});
