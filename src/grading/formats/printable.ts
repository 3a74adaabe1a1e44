/** Control characters, marks that reverse the text around them, and what XML cannot hold. */
const unprintable = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu;

/** Spells out the characters with which a hand-in could redraw a terminal or break a file. */
export function printable(text: string): string {
  return text.replace(unprintable, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

export function printableLine(text: string): string {
  return printable(text).replace(/[\n\t]/g, " ");
}
