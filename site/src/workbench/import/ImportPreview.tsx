import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { plural } from "../../lib/words.ts";
import type { Offer, Plan } from "./plan.ts";

const effects: Record<Offer["replaces"], { tone: string; label: string }> = {
  nothing: { tone: "good", label: "New" },
  starter: { tone: "", label: "Replaces the starter" },
  edit: { tone: "warn", label: "Replaces yours" },
  pass: { tone: "bad", label: "Replaces yours, which passes" },
  gone: { tone: "bad", label: "Not in the zip: deletes yours" },
};

interface Props {
  notes: string[];
  /** Why each file that was left out was. */
  problems: string[];
  /** It is made anew whenever the learner's files change. */
  plan(): Plan;
  /** What importing will do. */
  outcome: string;
  onImport(paths: string[]): void;
  onClose(): void;
}

export function ImportPreview({
  notes,
  problems,
  plan,
  outcome,
  onImport,
  onClose,
}: Props): JSX.Element {
  const choices = useSignal<Record<string, boolean>>({});
  const { offers, spared } = plan();
  const chosen = offers
    .filter(({ path, advised }) => choices.value[path] ?? advised)
    .map(({ path }) => path);

  function choose(paths: string[], wanted: boolean): void {
    choices.value = {
      ...choices.value,
      ...Object.fromEntries(paths.map((path) => [path, wanted])),
    };
  }

  function confirm(): void {
    onImport(chosen);
    onClose();
  }

  const all = chosen.length === offers.length;
  return (
    <>
      {notes.map((note) => (
        <p class="notice warn">{note}</p>
      ))}
      {problems.map((problem) => (
        <p class="notice warn">Left out: {problem}</p>
      ))}
      {spared.length > 0 && (
        <p class="notice">
          Your work on {plural(spared.length, "file")} stays as it is: there, the zip has only the
          untouched starter.
        </p>
      )}
      {offers.length === 0 ? (
        <p class="notice">This zip has no work that is not already here.</p>
      ) : (
        <>
          {offers.length > 1 && (
            <p>
              <button
                class="link"
                onClick={() =>
                  choose(
                    offers.map(({ path }) => path),
                    !all,
                  )
                }
              >
                {all ? "Choose none" : "Choose all"}
              </button>
            </p>
          )}
          <ul class="item-list import-list plain-list">
            {offers.map(({ path, replaces, isSolution }) => (
              <li key={path}>
                <label>
                  <input
                    type="checkbox"
                    checked={chosen.includes(path)}
                    onChange={({ currentTarget }) => choose([path], currentTarget.checked)}
                  />
                  <code>{path}</code>
                </label>
                {isSolution && <span class="chip">The course's solution</span>}
                <span class={`chip ${effects[replaces].tone}`}>{effects[replaces].label}</span>
              </li>
            ))}
          </ul>
          <div class="row confirm">
            <p class="muted explanation">{outcome}</p>
            <button class="button primary" disabled={chosen.length === 0} onClick={confirm}>
              Import {plural(chosen.length, "file")}
            </button>
          </div>
        </>
      )}
    </>
  );
}
