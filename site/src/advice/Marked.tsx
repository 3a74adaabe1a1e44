import type { JSX } from "preact";

/** Text in which backticks mark code. */
export function Marked({ text }: { text: string }): JSX.Element {
  return <>{text.split("`").map((piece, at) => (at % 2 ? <code>{piece}</code> : piece))}</>;
}
