import picocolors from "picocolors";
import type { StageReport } from "../../harness/report.ts";
import { printableLine } from "./printable.ts";
import type { TextOptions } from "./text-options.ts";

const plain = picocolors.createColors(false);

export function blockerText(
  { id, blockedBy }: StageReport,
  { colours = plain, catchUpCommand = (stage) => `npm run catch-up ${stage}` }: TextOptions = {},
): string {
  if (!blockedBy) return "";
  const number = String(blockedBy.number).padStart(2, "0");
  return [
    colours.yellow(`${id} fails because stage ${number}, "${blockedBy.title}", is unfinished.`),
    "Finish that first, or catch up. That saves your work, then puts the course's code in:",
    `  ${colours.cyan(catchUpCommand(id))}`,
  ].join("\n");
}

/** What is known of a failure's cause and cure, a block for each thing. */
export function adviceBlocks(report: StageReport, options: TextOptions = {}): string[] {
  const { colours = plain } = options;
  const traps = (report.advice ?? []).map(({ problem, fix, location, page }) =>
    [
      `${colours.yellow("A known trap")} at ${colours.cyan(printableLine(`${location.file}:${location.line}`))}`,
      `  ${problem}`,
      `  ${fix}`,
      colours.dim(`  On the course's site: /${page}`),
    ].join("\n"),
  );
  return [blockerText(report, options), ...traps].filter(Boolean);
}
