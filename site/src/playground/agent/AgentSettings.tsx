import type { JSX } from "preact";
import type { Sampling } from "#engine/playground";
import { Button } from "../parts/Button.tsx";
import { Code } from "../parts/Code.tsx";
import { Fold } from "../parts/Sections.tsx";

const sliders = [
  { name: "temperature", label: "Temperature", max: 2 },
  { name: "topP", label: "Top-p", max: 1 },
] as const;

interface Props {
  instructions: string;
  sampling: Sampling;
  onChange(next: Sampling): void;
}

export function AgentSettings({ instructions, sampling, onChange }: Props): JSX.Element {
  return (
    <Fold label="Instructions and sampling">
      <div class="stack">
        <Code text={instructions || "(The agent has no instructions.)"} />
        <div class="pg-fields">
          {sliders.map(({ name, label, max }) => (
            <label class="pg-field short">
              <span>
                {label}: {sampling[name] ?? "default"}
              </span>
              <input
                type="range"
                min={0}
                max={max}
                step={0.05}
                value={sampling[name] ?? 1}
                onInput={(event) =>
                  onChange({ ...sampling, [name]: event.currentTarget.valueAsNumber })
                }
              />
            </label>
          ))}
          <Button look="small" onPress={() => onChange({})}>
            Use defaults
          </Button>
        </div>
      </div>
    </Fold>
  );
}
