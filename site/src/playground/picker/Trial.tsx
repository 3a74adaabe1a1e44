import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ModelSource, type TrialResult, tryModel } from "#engine/models";

const marks = { ok: "✓", warning: "!", problem: "✗" };

/** So that opening the picker again does not set the model to work again. */
const finished = new WeakMap<ModelSource, Map<string, TrialResult[]>>();

/** Says whether a model did a JSON reply and a tool call. */
export function Trial({ source, model }: { source: ModelSource; model: string }): JSX.Element {
  const [results, setResults] = useState<TrialResult[]>([]);
  const known = finished.get(source)?.get(model);

  async function run(stop: AbortSignal): Promise<void> {
    const soFar: TrialResult[] = [];
    for await (const result of tryModel(source, model, stop)) {
      soFar.push(result);
      setResults([...soFar]);
    }
    if (stop.aborted) return;
    finished.set(source, new Map(finished.get(source)).set(model, soFar));
    setResults([]);
  }

  useEffect(() => {
    const leaving = new AbortController();
    setResults([]);
    if (!known) void run(leaving.signal);
    return () => leaving.abort();
  }, [source, model]);

  return (
    <ul class="picker-trial" aria-label={`Trial of ${model}`} aria-live="polite">
      {(known ?? results).map(({ status, text }) => (
        <li key={text} data-status={status}>
          <b aria-hidden="true">{marks[status]}</b> {text}
        </li>
      ))}
      {!known && <li class="muted">Trying {model} on a JSON reply and a tool call…</li>}
    </ul>
  );
}
