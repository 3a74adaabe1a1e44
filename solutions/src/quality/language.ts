const COMMON_WORDS = {
  en: "the is are my your you what which how much have has do does for of and please",
  es: "el la los las mi mis tu tus su sus qué cuál cuáles cuánto tengo tienes tiene de del y para por",
  de: "der die das ist sind mein meine meiner ihre deine welche wie viel habe haben hat für und ich sie",
};

export type Language = keyof typeof COMMON_WORDS;

/** Guesses by counting common words. Gives `undefined` when none wins. */
export function detectLanguage(text: string): Language | undefined {
  const words =
    text
      .toLowerCase()
      .normalize()
      .match(/\p{L}+/gu) ?? [];
  const [first, second] = Object.entries(COMMON_WORDS)
    .map(([language, common]) => {
      const known = new Set(common.split(" "));
      const hits = words.filter((word) => known.has(word)).length;
      return { language: language as Language, hits };
    })
    .sort((left, right) => right.hits - left.hits);
  return first?.hits === second?.hits ? undefined : first?.language;
}
