// Doc comments are most of the declarations' bytes, and only a hover needs them. So each is shipped
// as a mark, which names the numbered volume that holds its text.

/** Each file's doc comments, in order. */
export type CommentVolume = Record<string, string[]>;

/** The tag stays, because completion ranks deprecated names lower. */
export function markFor(volume: number, isDeprecated: boolean): string {
  const name = `~doc${volume}~`;
  return `/**${name}${isDeprecated ? ` @deprecated ${name}` : ""}*/`;
}

const names = /~doc(\d+)~/g;

export function volumesNamedIn(text: string): number[] {
  return [...new Set([...text.matchAll(names)].map(([, volume]) => Number(volume)))];
}

export const withoutMarks = (text: string): string => text.replaceAll(names, "");

export function restoreComments(text: string, comments: string[]): string {
  let next = 0;
  return text.replaceAll(/\/\*\*~doc\d+~[^*]*\*\//g, (mark) => comments[next++] ?? mark);
}
