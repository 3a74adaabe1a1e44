import type { JSX } from "preact";
import { textOf } from "./format.ts";

const jsonToken = /("(?:[^"\\\n]|\\.)*":?|\b(?:true|false|null)\b|-?\d[\d.e+-]*)/;

function classOf(token: string): string {
  if (token.endsWith(":")) return "pg-key";
  return token.startsWith('"') ? "pg-string" : "pg-constant";
}

/** Text in a box that the keyboard can scroll. */
export function Code({ text }: { text: string }): JSX.Element {
  return (
    <pre class="pg-code" tabIndex={0}>
      {textOf(text)}
    </pre>
  );
}

export function Json({ value }: { value: unknown }): JSX.Element {
  const pieces = textOf(JSON.stringify(value, null, 2)).split(jsonToken);
  return (
    <pre class="pg-code" tabIndex={0}>
      {pieces.map((piece, index) =>
        index % 2 ? <span class={classOf(piece)}>{piece}</span> : piece,
      )}
    </pre>
  );
}

/** Shows nothing for a value that is not there. */
export function Labelled({ label, value }: { label: string; value: unknown }): JSX.Element | null {
  if (value === undefined) return null;
  return (
    <div class="pg-labelled">
      <p class="eyebrow">{label}</p>
      <Json value={value} />
    </div>
  );
}
