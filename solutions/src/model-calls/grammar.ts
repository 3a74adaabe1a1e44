// llama.cpp and Ollama turn a schema into a grammar, which no reply can break.
// One keyword that they cannot read loses the whole grammar, so such a keyword
// is rewritten or left out. Zod still checks the reply against the original.

/** llama.cpp refuses to repeat a rule this many times. */
const TOO_MANY = 2000;
const COUNTS = ["minLength", "maxLength", "minItems", "maxItems"];

const SHORTHANDS: Record<string, string> = {
  "\\d": "0-9",
  "\\w": "A-Za-z0-9_",
  "\\s": " ",
};

/** An escape, a class in brackets, or any one character. */
const TOKEN = /\\u\w{4}|\\x\w{2}|\\.|\[(?:\\.|[^\]\\])*\]|./gs;

/** Looking around, lazy repeats, and whatever could match a quote and so end the string. */
const BEYOND_GRAMMAR = /\(\?[^:]|[*+?}]\?|\{\d*,?\d{4}|\[\^|["^$.]/;

/** What an escape means, spelled as a class can hold it. */
function spell(escape: string): string {
  const code = escape.charCodeAt(1).toString(16);
  const isPunctuation = /^\\[!#-/:-@[\]-`{-~]$/.test(escape);
  return SHORTHANDS[escape] ?? (isPunctuation ? `\\x${code}` : escape);
}

/** The pattern in the syntax that a grammar can follow, if there is a way. */
export function patternForGrammar(pattern: string): string | undefined {
  const body = /^\^(.*)\$$/.exec(pattern)?.[1];
  if (body === undefined) return undefined;
  const tokens = (body.match(TOKEN) ?? []).map((token) => {
    if (token.startsWith("[")) return token.replace(/\\./g, spell);
    return token.startsWith("\\") ? `[${spell(token)}]` : token;
  });
  const rewritten = tokens.join("");
  const outline = rewritten.replace(/\[[^^\]"][^\]"]*\]/g, "x");
  const hasOtherEscape = /\\[^ux]/.test(rewritten);
  if (hasOtherEscape || BEYOND_GRAMMAR.test(outline)) return undefined;
  return `^${rewritten}$`;
}

/** A copy of a JSON Schema, with every bound that a grammar can enforce. */
export function schemaForGrammar<Schema>(schema: Schema): Schema {
  return JSON.parse(JSON.stringify(schema), (keyword, value: unknown) => {
    if (keyword === "pattern" && typeof value === "string") {
      return patternForGrammar(value);
    }
    const isCount = COUNTS.includes(keyword) && typeof value === "number";
    return isCount && value >= TOO_MANY ? undefined : value;
  });
}
