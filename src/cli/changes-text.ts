import { commandLine, folderArgument } from "../course/command-line.ts";
import { savePath } from "../workspace/saves.ts";

export function listText(heading: string, items: string[]): string {
  return items.length > 0 ? [heading, ...items].join("\n  ") : "";
}

export function saveText(root: string, save: number | undefined): string {
  if (!save) return "";
  return listText(`What was there is saved in ${savePath(root, save)}. To get it back:`, [
    commandLine("catch-up", "--restore", String(save), ...folderArgument(root)),
  ]);
}

export function printBlocks(...blocks: string[]): void {
  console.log(blocks.filter(Boolean).join("\n\n"));
}
