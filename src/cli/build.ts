import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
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

export function register(program: Command): void {
  program
    .command("build")
    .description("build the static site")
    .option("--base <path>", "the path that the site will be served under", parseBase, "/")
    .option("--out <dir>", "a new or empty folder, or an earlier build (default: dist/site)")
    .action(async (options: { base: string; out?: string }, command: Command) => {
      const out = resolve(options.out ?? defaultSite);
      await buildSite({
        ...openCourse(command),
        base: options.base,
        out,
        onStep: (title) => console.log(`${title}…`),
      });
      console.log(`Built the site in ${out}`);
    });
}
