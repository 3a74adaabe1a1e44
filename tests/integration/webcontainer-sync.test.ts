import { expect, onTestFinished, test } from "vitest";
import { mountWorkspace } from "../../src/hosts/webcontainer/container.ts";
import { syncFiles } from "../../src/hosts/webcontainer/sync.ts";
import { node22 } from "../support/webcontainer/node-22.ts";
import { bootStandIn } from "../support/webcontainer/stand-in.ts";

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const starters = { "src/a.ts": "starter" };
const given = { "src/given.ts": "given", "package.json": "{}" };

async function start(beforeSyncing = async (_fs, _saved) => {}) {
  const container = await bootStandIn(node22());
  const mounted = { ...starters, ...given };
  await mountWorkspace(container, mounted, {});
  const saved = {};
  const heard = { taken: [], unsaved: [], errors: [] };
  await beforeSyncing(container.fs, saved);
  const editor = {
    given,
    learnerFiles: () => ({ ...starters, ...saved }),
    accepts: (path) => path.endsWith(".ts"),
    take(changes) {
      heard.taken.push(changes);
      for (const [path, text] of Object.entries(changes)) {
        if (text === null) delete saved[path];
        else saved[path] = text;
      }
    },
    onUnsaved: (paths) => (heard.unsaved = paths),
    onError: (error) => heard.errors.push(error.message),
  };
  const sync = syncFiles(container, editor, mounted);
  onTestFinished(async () => {
    sync.stop();
    await container.teardown();
  });
  const read = (path) => container.fs.readFile(path, "utf8").catch(() => null);
  return { fs: container.fs, sync, saved, heard, read };
}

test("the editor's changes reach the container, and do not come back", async () => {
  const { sync, saved, heard, read } = await start();
  for (const text of ["one", "two", "thrée"]) {
    Object.assign(saved, { "src/a.ts": text, "src/new/helper.ts": text });
    sync.editorChanged();
    await eventually(() => read("src/new/helper.ts")).toBe(text);
  }
  delete saved["src/new/helper.ts"];
  sync.editorChanged();
  await eventually(() => read("src/new/helper.ts")).toBeNull();
  expect(await read("src/a.ts")).toBe("thrée");
  expect(heard).toEqual({ taken: [], unsaved: [], errors: [] });
});

test("the terminal's changes reach the editor as clean text", async () => {
  const { fs, saved } = await start();
  await fs.writeFile("src/a.ts", "\uFEFFone\r\ntwo");
  await fs.writeFile("src/b.ts", "new");
  await eventually(() => saved).toEqual({ "src/a.ts": "one\ntwo", "src/b.ts": "new" });
  await fs.rm("src/b.ts");
  await eventually(() => saved).toEqual({ "src/a.ts": "one\ntwo" });
});

test("when both sides changed a file, the editor is asked to take it, and so keeps its own copy", async () => {
  const { heard } = await start(async (fs, saved) => {
    saved["src/a.ts"] = "editor";
    await fs.writeFile("src/a.ts", "terminal");
  });
  await eventually(() => heard.taken).toEqual([{ "src/a.ts": "terminal" }]);
});

test("deleting src/ brings back the starters and the given files", async () => {
  const { heard, read } = await start((fs) => fs.rm("src", { recursive: true }));
  await eventually(() => Promise.all([read("src/a.ts"), read("src/given.ts")])).toEqual([
    "starter",
    "given",
  ]);
  expect(heard.taken).toEqual([{ "src/a.ts": null }]);
});

test("files that the editor cannot hold are named, and left alone", async () => {
  const { heard, read } = await start(async (fs) => {
    await fs.writeFile("src/notes.md", "notes");
    await fs.writeFile("src/given.ts", "changed");
    await fs.writeFile("src/a.ts", new Uint8Array([0xff, 0xfe]));
    await fs.writeFile("src/huge.ts", "x".repeat(2 ** 20 + 1));
  });
  await eventually(() => heard.unsaved).toEqual([
    "src/a.ts",
    "src/given.ts",
    "src/huge.ts",
    "src/notes.md",
  ]);
  expect(heard.taken).toEqual([]);
  expect(await read("src/notes.md")).toBe("notes");
});

test("a flood of files is refused", async () => {
  const { heard } = await start(async (fs) => {
    for (let index = 0; index < 500; index++) await fs.writeFile(`src/${index}.ts`, "");
  });
  await eventually(() => heard.errors[0]).toContain("over 500 files");
  expect(heard.taken).toEqual([]);
});
