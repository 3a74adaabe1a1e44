import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { expect, onTestFinished, test } from "vitest";
import { withoutMastraEe } from "../../../scripts/without-mastra-ee.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { collectDeclarations } from "../../../src/site-build/declarations.ts";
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
  const original = textOf("node_modules/@mastra/core/dist/ee-*.js");
  expect(built).toContain("Enterprise Edition, whose");
  for (const mark of ["FGA authorization denied", "agents:execute"]) {
    expect(original.includes(mark), mark).toBe(true);
    expect(built.includes(mark), mark).toBe(false);
  }
});

test("the editor's types hold none of it", () => {
  const tsconfig = readFileSync(join(packageRoot, "solutions/tsconfig.json"), "utf8");
  const { packs } = collectDeclarations(tsconfig, ["@mastra/core/server"]);
  const paths = packs.flatMap(({ files }) => Object.keys(files));
  expect(paths).toContain("/node_modules/@mastra/core/dist/server/types.d.ts");
  expect(paths.filter((path) => path.includes("/ee/"))).toEqual([]);
});

test("a permission check fails, and says why", async () => {
  const { outputFiles } = await bundle('export { requireFGA } from "@mastra/core/auth/ee";');
  const code = Buffer.from(outputFiles[0].text).toString("base64");
  const { requireFGA } = await import(`data:text/javascript;base64,${code}`);
  expect(() => requireFGA({})).toThrow("Enterprise Edition");
});

test("the build fails if that code comes back under another name", async () => {
  const folder = mkdtempSync(join(tmpdir(), "mastra-ee-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const madeUp = join(folder, "node_modules/@mastra/made-up");
  mkdirSync(madeUp, { recursive: true });
  writeFileSync(join(madeUp, "index.js"), "console.log(1);");
  writeFileSync(join(madeUp, "index.js.map"), '{ "sources": ["../src/auth/ee/roles.ts"] }');
  await expect(bundle('import "@mastra/made-up";', folder)).rejects.toThrow(
    /may not be distributed:\n.*made-up\/index\.js/,
  );
  expect(() => refuseEe("The site", ["/node_modules/@mastra/core/ee/a.d.ts"])).toThrow("The site");
});
