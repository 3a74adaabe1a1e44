import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../lib/words.ts";

interface Props<Loaded> {
  /** Called once, and again if the learner asks after a failure. */
  load(): Promise<Loaded>;
  children(loaded: Loaded): JSX.Element;
}

/** Shows its content once what that needs has loaded, or says why it has not. */
export function Lazy<Loaded>({ load, children }: Props<Loaded>): JSX.Element {
  const [outcome, setOutcome] = useState<{ loaded: Loaded } | { error: unknown }>();
  function start(): void {
    setOutcome(undefined);
    load().then(
      (loaded) => setOutcome({ loaded }),
      (error: unknown) => setOutcome({ error }),
    );
  }
  useEffect(start, []);
  if (!outcome) return <p class="pending muted">Loading…</p>;
  if ("loaded" in outcome) return children(outcome.loaded);
  return (
    <div class="pending notice bad row" role="alert">
      <p class="explanation">{messageOf(outcome.error)}</p>
      <button class="button small" onClick={start}>
        Try again
      </button>
    </div>
  );
}
