import type { JSX } from "preact";
import type { ListedRun, Run } from "#engine/playground";
import type { Controller } from "../model/controller.ts";
import { toneOf } from "../parts/format.ts";

const inputLength = 60;

/** An id alone does not tell one run from another. */
function labelOf({ id, input }: ListedRun): string {
  const words = Object.values(Object(input)).filter((value) => typeof value === "string");
  return [id, Array.from(words.join(" ")).slice(0, inputLength).join("")].join(" ");
}

function Group({ label, runs }: { label: string; runs: ListedRun[] }): JSX.Element | null {
  if (runs.length === 0) return null;
  return (
    <optgroup label={label}>
      {runs.map((run) => (
        <option key={run.id} value={run.id}>
          {labelOf(run)}
        </option>
      ))}
    </optgroup>
  );
}

/** The run on show, and a menu of all that are stored. */
export function RunBar({ controller, run }: { controller: Controller; run: Run }): JSX.Element {
  const { runs = [] } = controller.state.value;
  const isStored = runs.some(({ id }) => id === run.id);
  const waiting = runs.filter((one) => one.waiting);
  const others = waiting.filter(({ id }) => id !== run.id).length;
  return (
    <div class="row pg-run">
      <select
        class="field"
        aria-label="Stored runs"
        value={run.id}
        disabled={controller.busy.value}
        onChange={(event) => void controller.act({ type: "load", id: event.currentTarget.value })}
      >
        <Group label="Running" runs={isStored ? [] : [{ ...run, waiting: false }]} />
        <Group label="Waiting" runs={waiting} />
        <Group label="Ended" runs={runs.filter((one) => !one.waiting)} />
      </select>
      <span class={`chip ${toneOf(run.status)}`} aria-live="polite" data-run-status>
        {run.status}
      </span>
      {others > 0 && (
        <p class="muted">
          {others} other {others === 1 ? "run is" : "runs are"} waiting.
        </p>
      )}
    </div>
  );
}
