import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../lib/words.ts";

interface Props<Loaded> {
  /** Called once. */
  load(): Promise<Loaded>;
  children(loaded: Loaded): JSX.Element;
}

/** Shows its content once what that needs has loaded, or says why it has not. */
export function Lazy<Loaded>({ load, children }: Props<Loaded>): JSX.Element {
  const [outcome, setOutcome] = useState<{ loaded: Loaded } | { error: unknown }>();
  useEffect(() => {
    load().then(
      (loaded) => setOutcome({ loaded }),
      (error: unknown) => setOutcome({ error }),
    );
  }, []);
  if (!outcome) return <p class="pending muted">Loading…</p>;
  if ("loaded" in outcome) return children(outcome.loaded);
  return (
    <p class="pending notice bad" role="alert">
      {messageOf(outcome.error)}
      {/* A failed import is a TypeError, and only a reload makes the browser try it again. */}
      {outcome.error instanceof TypeError && ". Check the connection, and reload the page."}
    </p>
  );
}
