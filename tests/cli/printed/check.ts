// What can be told of a printed command without running it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { expect } from "vitest";
import { packageRoot } from "../../../src/course/package-root.ts";
import { readText } from "../../support/hand-ins.ts";
import { type Printed, workspace } from "./find.ts";

const scripts = {
  clone: JSON.parse(readText(packageRoot, "package.json")).scripts,
  workspace: JSON.parse(workspace["package.json"]).scripts,
};

const wordsOf = (command: string) =>
  command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));

/** Has the real command read the arguments, and then do nothing. */
async function parseArguments([name, ...args]: string[]) {
  const program = new Command().option("--course <dir>").exitOverride();
  (await import(`../../../src/cli/${name}.ts`)).register(program);
  program.commands[0].action(() => undefined);
  program.parse([name, ...args], { from: "user" });
}

export function checkName(command: string) {
  const [program, name, script] = wordsOf(command);
  if (program === "npm") expect({ ...scripts.clone, ...scripts.workspace }).toHaveProperty(script);
  if (program === "workshop") expect(existsSync(`${packageRoot}src/cli/${name}.ts`)).toBe(true);
}

export async function checkCommand({ command, place }: Printed) {
  expect(command, "only an installed package has this name").not.toMatch(/^workshop /);
  expect(command, 'PowerShell drops a bare --, so write "--"').not.toMatch(/^np[mx] .* -- (.* )?-/);
  expect(command, "PowerShell and cmd cannot set a variable so").not.toMatch(/^\w+=/);

  const exists = (path: string) =>
    place === "clone"
      ? existsSync(join(packageRoot, path))
      : Object.keys(workspace).some((it) => `${it}/`.startsWith(`${path}/`));
  const [program, first, ...rest] = wordsOf(command);
  if (program === "npm" && ["run", "start", "test"].includes(first)) {
    expect(scripts[place]).toHaveProperty(first === "run" ? rest[0] : first);
  }
  const script = [first, ...rest].find((word) => !word.startsWith("--"));
  const files = program === "node" ? [script] : rest.filter((word) => /^(src|tests)\//.test(word));
  expect(files.filter((path) => !exists(path))).toEqual([]);
  if (first === "bin/workshop.js") await parseArguments(rest);

  const [, stage, task = ""] = /^npx vitest (?:run )?(\d\S*)(?: -t "(.*)")?/.exec(command) ?? [];
  if (stage) {
    const tests = Object.keys(workspace).filter((path) => path.startsWith(`tests/stages/${stage}`));
    expect(tests.some((path) => workspace[path].includes(task))).toBe(true);
  }
}
