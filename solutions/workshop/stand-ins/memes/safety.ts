const RISKS: [what: string, pattern: RegExp][] = [
  ["an email address", /[\w.+-]{1,64}@[\w-]{1,64}\.\w/],
  [
    "a phone number",
    /\+\d[\d ()-]{7,16}\d|\b\d{3}[-.]\d{4}\b|\b0\d{2,4} ?\d{3,4} ?\d{3,4}\b|\b\d{3} ?\d{3} ?\d{4}\b/,
  ],
  [
    "a secret",
    /\b(sk-|ghp_|xox[bp]-|AKIA)[\w-]{8}|\b(password|passcode|token|pin|api key)( is |: ?| ?= ?)["']?[^\s\d]{0,30}\d\S{0,30}(?<=\S{4})/i,
  ],
  [
    "abuse",
    /\b(idiots?|morons?|imbeciles?|losers?|bastards?|bitch\w*|fuck\w*|kill (him|her|them|you|yourself))\b/i,
  ],
];

/** The first reason not to publish some captions. A number may run from one into the next. */
export function findRisk(captions: string): string | undefined {
  const text = captions.replace(/\s+|", ?"/g, " ");
  return RISKS.find(([, pattern]) => pattern.test(text))?.[0];
}
