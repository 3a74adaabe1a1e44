import { Lexer, type MarkedToken, type Token } from "marked";
import type { ComponentChild, JSX } from "preact";
import type { TextPart } from "#engine/playground";
import { textOf } from "../parts/format.ts";
import { Picture } from "../parts/Picture.tsx";

function Link({ href, children }: { href: string; children: ComponentChild }): JSX.Element {
  const url = URL.canParse(href) ? new URL(href) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) return <>{children}</>;
  // No name under .invalid exists, which is why stand-ins use it.
  if (url.hostname.endsWith(".invalid")) {
    return (
      <span title={href}>
        {children} <span class="muted">(an offline link)</span>
      </span>
    );
  }
  return (
    <a href={href} target="_blank" rel="noopener noreferrer">
      {children} <span class="muted">({url.host})</span>
    </a>
  );
}

function draw(tokens: Token[], pictures: TextPart["pictures"] = {}): ComponentChild[] {
  return (tokens as MarkedToken[]).map((token) => {
    if (token.type === "strong") return <strong>{draw(token.tokens, pictures)}</strong>;
    if (token.type === "em") return <em>{draw(token.tokens, pictures)}</em>;
    if (token.type === "codespan") return <code>{token.text}</code>;
    if (token.type !== "link" && token.type !== "image") return token.raw;
    const picture = Object.hasOwn(pictures, token.href) && pictures[token.href];
    if (picture) return <Picture picture={picture} alt={token.text || "A picture"} />;
    return <Link href={token.href}>{token.text || token.href}</Link>;
  });
}

const unfinishedLink = /!?\[[^[\]]*(\](\([^()]*)?)?$/;

/** A model's words. HTML stays text, and only a picture that the stage vouches for is loaded. */
export function Markdown({ part, growing }: { part: TextPart; growing: boolean }): JSX.Element {
  const { pictures } = part;
  const whole = textOf(part.text);
  const text = growing ? whole.replace(unfinishedLink, "") : whole;
  return (
    <>
      {text.split(/\n{2,}/).map((paragraph) => (
        <p class="pg-text">{draw(Lexer.lexInline(paragraph), pictures)}</p>
      ))}
    </>
  );
}
