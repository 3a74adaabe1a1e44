import { random } from "./random.ts";

/** Other ids that a loose comparison would take for this lower-case one. */
export function lookalikesOf(id: string): string[] {
  return [id.toUpperCase(), `${id}0`, id.slice(0, -1), ` ${id} `];
}

/** About 25,000 characters that trimming, tidying or cutting would change. */
export function awkwardText(label: string): string {
  const { word } = random(label);
  const line = `${word()}  "${word().toUpperCase()}"\tcafe\u0301 <€5>\r\n\n`;
  return `  ${line.repeat(800)}${word()} \n`;
}
