import { stemsOf } from "../general/words.ts";

/** With several places for each word, two words that share one are still far apart. */
const PLACES_PER_WORD = 8;

/** FNV-1a, and a last mix so that the low bits depend on every character. */
function hash(text: string): number {
  let state = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x01000193);
  }
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  return (state ^ (state >>> 13)) >>> 0;
}

function termsOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/(?<=\p{sc=Latin})\p{M}+/gu, "")
    // Chinese has no spaces, so each character counts as a word.
    .replace(/\p{sc=Han}/gu, " $& ");
  const stems = stemsOf(plain);
  return stems.length > 0 ? stems : [text];
}

/**
 * An embedding made by counting words, with no model. Texts are close when
 * they share words, whatever the case, accents and endings. It knows nothing
 * of meaning: "slow" is no closer to "latency" than to "banana".
 */
export function wordVector(text: string, dimensions: number): number[] {
  const counts = new Map<string, number>();
  for (const term of termsOf(text)) {
    counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  const vector = new Array<number>(dimensions).fill(0);
  for (const [term, count] of counts) {
    for (let place = 0; place < PLACES_PER_WORD; place++) {
      const bits = hash(`${place} ${term}`);
      // With random signs, chance meetings cancel out instead of adding up.
      vector[(bits >>> 1) % dimensions]! +=
        Math.sqrt(count) * (bits & 1 ? 1 : -1);
    }
  }
  const length = Math.sqrt(vector.reduce((sum, it) => sum + it * it, 0));
  return vector.map((it) => it && Math.fround(it / length));
}
