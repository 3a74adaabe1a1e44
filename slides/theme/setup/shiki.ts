const scopes = {
  "--code-keyword": ["keyword", "storage"],
  "--muted": ["keyword.operator", "punctuation"],
  "--code-string": ["string", "punctuation.definition.string"],
  "--code-constant": ["constant", "support.type", "entity.name.type"],
  "--code-function": ["entity.name.function", "support.function"],
  "--code-comment": ["comment", "punctuation.definition.comment"],
};

/** The site's tokens already follow light and dark, so one theme serves for both. */
const theme = {
  name: "workshop",
  fg: "var(--ink)",
  bg: "var(--surface)",
  settings: Object.entries(scopes).map(([token, scope]) => ({
    scope,
    settings: { foreground: `var(${token})` },
  })),
};

export default (): object => ({ themes: { light: theme, dark: theme } });
