import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { expect, onTestFinished, test } from "vitest";
import { withoutMastraEe } from "../../../scripts/without-mastra-ee.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { isEePath, refuseEe } from "../../../src/site-build/mastra-ee.ts";

const textOf = (pattern) =>
  globSync(pattern, { cwd: packageRoot, absolute: true })
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");

const bundle = (contents, resolveDir = packageRoot) =>
  build({
    stdin: { contents, resolveDir },
    bundle: true,
    format: "esm",
    write: false,
    logLevel: "silent",
    plugins: [withoutMastraEe],
  });

test.each([
  ["node_modules/@mastra/core/dist/auth/ee/index.js", true],
  ["/node_modules/@mastra/core/auth/ee.d.ts", true],
  ["C:\\work\\node_modules\\@mastra\\core\\dist\\ee-a1-B2.js", true],
  ["node_modules/@mastra/core/dist/tree-a1.js", false],
  ["/home/ee/node_modules/@mastra/core/dist/index.js", false],
  ["node_modules/locales/ee/index.js", false],
])("%s is under the ee/ licence: %s", (path, expected) => {
  expect(isEePath(path)).toBe(expected);
});

test("the built runtime, sandbox and command line hold none of it", () => {
  const built = textOf("dist/{runtime,sandbox,cli}/*.{js,cjs}");
  const original = textOf("node_modules/@mastra/core/dist/*.js");
  expect(built).toContain("Enterprise Edition, whose");
  for (const mark of ["FGA authorization denied", "agents:execute"]) {
    expect(original.includes(mark), mark).toBe(true);
    expect(built.includes(mark), mark).toBe(false);
  }
});

test("a permission check fails, and says why", async () => {
  const { outputFiles } = await bundle('export { requireFGA } from "@mastra/core/auth/ee";');
  const code = Buffer.from(outputFiles[0].text).toString("base64");
  const { requireFGA } = await import(`data:text/javascript;base64,${code}`);
  expect(() => requireFGA({})).toThrow("Enterprise Edition");
});

test.each([
  ["its source map", { "index.js.map": '{ "sources": ["../src/auth/ee/roles.ts"] }' }],
  ["a heading", { "index.js": "// ../auth/dist/ee-a1b2.js\nconsole.log(1);" }],
])("the build fails on such code when only %s says where it is from", async (_, files) => {
  const folder = mkdtempSync(join(tmpdir(), "mastra-ee-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const madeUp = join(folder, "node_modules/@mastra/made-up");
  mkdirSync(madeUp, { recursive: true });
  for (const [name, text] of Object.entries({ "index.js": "console.log(1);", ...files })) {
    writeFileSync(join(madeUp, name), text);
  }
  await expect(bundle('import "@mastra/made-up";', folder)).rejects.toThrow(
    /may not be distributed:\n.*made-up\/index\.js/,
  );
  expect(() => refuseEe("The site", ["/node_modules/@mastra/core/ee/a.d.ts"])).toThrow("The site");
});
