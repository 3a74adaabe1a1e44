import type { TrapBook } from "../../course/traps.ts";

/** The site's page of old names. A trap's words are Markdown already. */
export function trapsMarkdown({ sections }: TrapBook): string {
  const blocks = sections.flatMap(({ title, intro, traps }) => [
    `## ${title}`,
    intro ?? [],
    traps.map(({ problem, fix }) => `- ${problem} **Today:** ${fix}`).join("\n"),
  ]);
  return `${["# Old names and known traps", ...blocks.flat()].join("\n\n")}\n`;
}
