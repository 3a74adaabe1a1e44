import type { JSX } from "preact";
import type { ModelSource } from "#engine/models";
import type { PickedModel } from "../model/sources.ts";
import { Trial } from "./Trial.tsx";
import type { Way } from "./way.ts";

interface Props {
  way: Way;
  picked: PickedModel | undefined;
  onPick(picked: PickedModel | undefined): void;
}

/** A way's own set-up, and then the models that it leads to. */
export function WayDetails({ way, picked, onPick }: Props): JSX.Element {
  function offer(source: ModelSource | undefined): void {
    const model = source?.models.find((name) => name === picked?.model) ?? source?.models[0];
    onPick(source && model ? { way, source, model } : undefined);
  }
  return (
    <>
      <way.SetUp source={picked?.source} offer={offer} />
      {picked && picked.source.models.length > 1 && (
        <label class="pg-field">
          <span>Model</span>
          <select
            class="field"
            value={picked.model}
            onChange={({ currentTarget }) => onPick({ ...picked, model: currentTarget.value })}
          >
            {picked.source.models.map((model) => (
              <option key={model}>{model}</option>
            ))}
          </select>
        </label>
      )}
      {picked && way.triesModel && <Trial source={picked.source} model={picked.model} />}
    </>
  );
}
