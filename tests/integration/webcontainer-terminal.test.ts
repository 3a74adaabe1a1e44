import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { workspaceFiles } from "../../src/course/course.ts";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { runtimeFolder } from "../../src/hosts/node/folders.ts";
import { mountWorkspace } from "../../src/hosts/webcontainer/container.ts";
import { terminalFiles } from "../../src/site-build/webcontainer/terminal-files.ts";
import { node22 } from "../support/webcontainer/node-22.ts";
import { bootStandIn } from "../support/webcontainer/stand-in.ts";

const course = loadCourse(packageRoot);
let container;

/** Gives what the command printed, once it has succeeded. */
async function enter(command) {
  const { output, exit } = await container.spawn("jsh", ["-c", command]);
  let printed = "";
  void output.pipeTo(new WritableStream({ write: (text) => void (printed += text) }));
  const code = await exit;
  await new Promise(setImmediate);
  expect(code, printed).toBe(0);
  return stripVTControlCharacters(printed);
}

beforeAll(async () => {
  container = await bootStandIn(node22());
  const files = { ...workspaceFiles(course, course.solutions), ...(await terminalFiles(course)) };
  const wasm = readFileSync(join(runtimeFolder, "sqlite3.wasm"));
  await mountWorkspace(container, files, { "sqlite3.wasm": wasm });
  // Unlike `npm install`, it refuses a lockfile that lacks anything.
  await enter("npm ci --prefer-offline --no-audit --no-fund --no-update-notifier");
}, 600_000);

afterAll(() => container?.teardown());

test("Vitest passes a stage that suspends a run into SQLite, with no native addon", async () => {
  expect(await enter("npx vitest run 04-")).toMatch(/Tests +(\d+) passed \(\1\)/);
});

test("a database keeps what was committed when its process is killed, and nothing else", async () => {
  const open = `import { createClient } from "@libsql/client";
    const db = createClient({ url: "file:notes.db" });`;
  await container.fs.writeFile(
    "write.js",
    `${open}
    await db.execute("CREATE TABLE notes (text)");
    await db.batch(["INSERT INTO notes VALUES ('Zoë')"], "write");
    const unfinished = await db.transaction("write");
    await unfinished.execute("INSERT INTO notes VALUES ('lost')");
    process.kill(process.pid, "SIGKILL");`,
  );
  await container.fs.writeFile(
    "read.js",
    `${open} console.log(JSON.stringify((await db.execute("SELECT text FROM notes")).rows));`,
  );
  expect(await enter("node write.js; node read.js")).toContain('[{"text":"Zoë"}]');
});
