import { printable } from "./printable.ts";

/** HTML or XML whose text is already escaped. */
export interface Markup {
  readonly source: string;
}

type Content = Markup | string | number | false | undefined | Content[];

function render(content: Content): string {
  if (content === false || content === undefined) return "";
  if (Array.isArray(content)) return content.map(render).join("");
  if (typeof content === "object") return content.source;
  return printable(String(content)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** A template tag that escapes everything put into it, other than more markup. */
export function markup(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return { source: String.raw({ raw: parts }, ...contents.map(render)) };
}

/** A page that loads nothing and runs nothing. */
export function htmlPage(title: string, styles: Markup, body: Markup): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>
:root { --ink: #1d1b26; --muted: #5f5b6e; --line: #d9d5e3; --accent: #5b3df5; }
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; color: var(--ink); background: #f7f6fb; font: 16px/1.5 system-ui, sans-serif; }
code { font: 0.9em ui-monospace, monospace; overflow-wrap: anywhere; }
${styles}
</style>
</head>
<body><main>${body}</main></body>
</html>
`.source;
}
