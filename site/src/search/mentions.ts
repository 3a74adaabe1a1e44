const ending = /(ation|ment|ing|ies|ed|es|ly|s)$/;

/** Lower case, with no accents. */
const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Enough of a word to be found in its other forms: "retries" in "retry", "running" in "run". */
function root(word: string): string {
  return word.slice(0, Math.max(3, word.replace(ending, "").length - 2));
}

/**
 * Whether the text has every word of the query, in some form. When no page has a word, Pagefind
 * settles for any start of it, so that "zzzzqq" finds the "z" of Zod.
 */
export function mentions(text: string, query: string): boolean {
  const letters = plain(text).replace(/[^\p{L}\p{N}\s]/gu, "");
  const words = plain(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.every((word) => letters.includes(root(word)));
}
