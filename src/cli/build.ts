import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { defaultSite } from "../serve/site-folder.ts";
import { buildSite } from "../site-build/site.ts";
import { openCourse } from "./open-course.ts";

function parseBase(text: string): string {
  const names = text.split("/").filter(Boolean);
  if (names.some((name) => !/^(?!\.+$)[\w.~-]+$/.test(name))) {
    throw new InvalidArgumentError(
      'Give only the path, such as /workshop/, in letters, digits, "-", "_", "." and "~".',
    );
  }
  return ["", ...names, ""].join("/");
}

function parseKey(text: string): string {
  if (/^[!-~]*$/.test(text.trim())) return text.trim();
  throw new InvalidArgumentError("It holds a space or another character that no key has.");
}

interface Options {
  base: string;
  out?: string;
  webcontainerKey?: string;
}

export function register(program: Command): void {
  program
    .command("build")
    .description("build the static site")
    .option("--base <path>", "the path that the site will be served under", parseBase, "/")
    .option("--out <dir>", "a new or empty folder, or an earlier build (default: dist/site)")
    .addOption(
      new Option("--webcontainer-key <key>", "your WebContainer API key, if you hold a licence")
        .env("WEBCONTAINER_API_KEY")
        .argParser(parseKey),
    )
    .action(async (options: Options, command: Command) => {
      const out = resolve(options.out ?? defaultSite);
      await buildSite({
        ...openCourse(command),
        base: options.base,
        out,
        webContainerKey: options.webcontainerKey,
        onStep: (title) => console.log(`${title}…`),
      });
      console.log(`Built the site in ${out}`);
    });
}
