import type { Command } from "commander";
import { startPreview } from "../site-build/preview.ts";
import { openCourse } from "./open-course.ts";
import { wholeNumber } from "./options.ts";

export function register(program: Command): void {
  program
    .command("dev")
    .description("show the site as you edit its lessons, with no full build")
    .option("--port <number>", "the port, or 0 for any free one", wholeNumber(0, 65535), 4322)
    .action(async ({ port }: { port: number }, command: Command) => {
      const address = await startPreview({
        ...openCourse(command),
        port,
        onStep: (title) => console.log(`${title}…`),
      });
      console.log(`Open ${address} and save a lesson to see it there. Ctrl+C stops this.`);
    });
}
