import type { JSX } from "preact";
import { megabytes } from "../../../lib/words.ts";
import { Button } from "../../parts/Button.tsx";
import { cancel, choose, findKept, ready, remove, work } from "./library.ts";
import { idOf, type Offer } from "./offers.ts";

/** One model: its size and licence, and what can be done with it now. */
export function ModelRow({ offer }: { offer: Offer }): JSX.Element {
  const { card, place, file } = offer;
  const id = idOf(card);
  const runsOn = ready.value && idOf(ready.value.card) === id && ready.value.runsOn;
  const { received } = work.value ?? {};
  const working = work.value?.id === id;
  const waiting = Boolean(work.value);
  const start = typeof file === "string" ? "Download" : "Use";
  const licence = card.licence ? `${card.licence} licence` : "no licence stated";
  return (
    <div class="picker-model" role="group" aria-label={card.name}>
      <p class="grow">
        <strong>{card.name}</strong>{" "}
        <span class="muted">
          {megabytes(card.bytes)} · {licence} · {place}
        </span>
      </p>
      {findKept(card) && (
        <Button look="quiet small" waiting={waiting} onPress={() => void remove(card)}>
          Remove
        </Button>
      )}
      {/* One button throughout, in one place for the keyboard and the pointer. */}
      <Button
        look="small"
        waiting={!working && (waiting || Boolean(runsOn))}
        onPress={working ? cancel : () => void choose(offer)}
      >
        {working ? "Cancel" : runsOn ? "Ready" : start}
      </Button>
      {working && (
        <label class="muted">
          {received === undefined ? (
            <progress key="start" aria-label="Start" />
          ) : (
            <progress aria-label="Download" value={received} max={card.bytes} />
          )}
          {received === undefined
            ? "Starting…"
            : `${megabytes(received)} of ${megabytes(card.bytes)}`}
        </label>
      )}
      {runsOn && <p class="muted">Runs on {runsOn}.</p>}
    </div>
  );
}
