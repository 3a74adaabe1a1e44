export const wordSet = (words: string): Set<string> =>
  new Set(words.split(/\s+/));

const FILLER = wordSet(`a about after again all also always am an and another
  any are aren't as at be because been before being but by can can't could did
  didn't do does doesn't don't even ever every for from get gets got had has
  have he her here his how i i'd i'm i've if in into is isn't it it's its just
  keep keeps know let like look many me more most much my need never no nobody
  not now of off on once one only or our out over please really right see she
  should show so some someone still such take takes tell than thanks that the
  their them then there these they this those to today tomorrow tonight too
  up us very want was wasn't
  we were what what's when where which while who why will with won't would yet
  you your`);

/** An English word that says nothing about the subject. */
export const isFiller = (word: string): boolean =>
  FILLER.has(word.toLowerCase().replace("’", "'"));

/** An id, an address, a date or an amount is one word. */
export const WORD =
  /(?:(?<!\S)-)?[\p{L}\p{M}\p{N}]+(?:(?:[-'’_.@/+]|:\/\/|[,:](?=\d))[\p{L}\p{M}\p{N}]+)*/gu;

export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];

/** "Don't restart it" asks for nothing. */
export const NEGATED =
  /\b(don['’]t|not|never|no need to|instead of|without) [^,.;]*/gi;

/** Makes "restarts", "restarted" and "Restart" equal. */
export const stem = (word: string): string =>
  word
    .toLowerCase()
    .replace(/(?<=...)(?:'s|ies|ing|ed|es|(?<!s)s|[ey])$/, "")
    .slice(0, 6);

/** The telling words of a text, or of a name such as `getPullRequest`. */
export function stemsOf(text: string): string[] {
  const spaced = text.replace(/(?<=[a-z])(?=[A-Z])|[-_](?!\d)/g, " ");
  return wordsIn(spaced)
    .filter((word) => !isFiller(word))
    .map(stem);
}

export const isQuestion = (text: string): boolean =>
  /^\W*(what|wh[oy]|whe(n|re)|which|how|is|are|was|were|did|does|has|should)\b/i.test(
    text,
  );

/** Cuts at a word where it can, and never inside a character. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit).replace(/\s+\S*$|[^]$/, "");
  return `${start.replace(/[\ud800-\udbff]$|[,;:]$/, "")}…`;
}
