import { longText, UNTIDY } from "./untidy.ts";

/** Other ids that a loose comparison would take for this lower-case one. */
export function lookalikesOf(id: string): string[] {
  return [id.toUpperCase(), `${id}0`, id.slice(0, -1), ` ${id} `];
}

/** Long text that trimming, tidying or cutting would change. */
export function awkwardText(length = 25_000): string {
  return `  ${longText(length, UNTIDY)} \n`;
}
