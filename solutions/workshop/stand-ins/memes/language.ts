const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));

/** English words that say nothing about the subject. */
export const FILLER = wordSet(`a about after again all also always am an and
  another any are aren't as at be because been before being but by can can't
  could did didn't do does doesn't don't even ever every for from get gets got
  had has have he her here his how i i'm i've if in into is isn't it it's its
  just keep keeps me more most much my never no nobody not now of off on once
  one only or our out over please really she should so some someone still such
  take takes than that the their them then there these they this those to too
  up us very was wasn't we were what when which while who why will with won't
  would yet you your`);

// Common in French, German, Spanish, Italian, Portuguese, Dutch, Polish,
// Swedish or Turkish, and rare in English.
const FOREIGN = wordSet(`le la les est et une un je mon ma ne pas trop très nul
  des du encore der das ist nicht und ein eine ich mein meine schon wieder
  kaputt zu el los las es muy mi una que y otra está funciona il è non di che
  sempre não uma muito meu minha het een niet mijn weer werkt nie jest się
  znowu är inte och min bir çok yine değil hola bonjour hallo`);

export function wordsIn(text: string): string[] {
  const words = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['-][\p{L}\p{N}]+)*/gu;
  return text.replaceAll("’", "'").match(words) ?? [];
}

/** A guess from the script and from common words. In doubt, it is English. */
export function isEnglish(text: string): boolean {
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  const latin = text.match(/\p{sc=Latin}/gu)?.length ?? 0;
  if (latin < letters * 0.6) return false;

  const words = wordsIn(text.toLowerCase());
  const count = (test: (word: string) => boolean) => words.filter(test).length;
  const accented = count((word) => /[^ -~]/.test(word));
  const foreign = count((word) => FOREIGN.has(word)) + accented / 2;
  return foreign < 1 || foreign <= count((word) => FILLER.has(word));
}

/** Cuts at a word where it can, and never inside a character. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit).replace(/\s+\S*$|[^]$/, "");
  return `${start.replace(/[\ud800-\udbff]$|[,;:]$/, "")}…`;
}

export const capitalise = (text: string): string =>
  text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** The same text always picks the same option. */
export function pickFor<Option>(
  text: string,
  options: Option[],
): Option | undefined {
  let hash = 0;
  for (const sign of text) hash = (hash * 31 + sign.charCodeAt(0)) % 1_000_003;
  return options[hash % options.length];
}
