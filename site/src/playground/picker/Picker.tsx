import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { checkChoice, type LiveService, type Values } from "#engine/playground";
import { messageOf } from "../../lib/words.ts";
import { type Choice, choiceFor, type PickedModel } from "../model/sources.ts";
import { Button } from "../parts/Button.tsx";
import { Option } from "./Option.tsx";
// Inline, or it would join the style sheet that every stage loads first.
import styles from "./picker.css?inline";
import { ServiceFields } from "./ServiceFields.tsx";
import type { Way } from "./way.ts";
import { WayDetails } from "./WayDetails.tsx";
import { ways } from "./ways.ts";

interface Props {
  services: LiveService[];
  offlineNote: string;
  current: Choice[];
  onApply(choices: Choice[]): void;
}

/** What the picker shows, none of which is in use until Apply. */
interface Draft {
  way?: Way;
  /** By the way's title, so that looking at another way loses nothing. */
  picks: Record<string, PickedModel | undefined>;
  /** The titles of the services that are on with the learner's own settings. */
  on: string[];
  typed: Record<string, Values>;
}

function draftOf(choices: Choice[]): Draft {
  const picked = choices.find((choice) => choice.picked)?.picked;
  const own = choices.filter((choice) => !choice.picked);
  return {
    way: picked?.way,
    picks: picked ? { [picked.way.title]: picked } : {},
    on: own.map(({ service }) => service.title),
    typed: Object.fromEntries(own.map(({ service, values }) => [service.title, values])),
  };
}

/** Throws if the draft could not work. */
function choicesOf({ way, picks, on, typed }: Draft, services: LiveService[]): Choice[] {
  return services.flatMap((service) => {
    if (way && service.modelSettings) {
      const picked = picks[way.title];
      if (!picked) throw new Error(way.notReady);
      return choiceFor(service, picked);
    }
    if (!on.includes(service.title)) return [];
    const choice = { service, values: typed[service.title] ?? {} };
    checkChoice(choice);
    return choice;
  });
}

/** Chooses where the model comes from, and which other services are real. */
export function Picker({ services, offlineNote, current, onApply }: Props): JSX.Element {
  const draft = useSignal(draftOf(current));
  const problem = useSignal("");
  useSignalEffect(() => void (draft.value && (problem.value = "")));
  const { way, picks, on, typed } = draft.value;
  const model = services.find(({ modelSettings }) => modelSettings);

  const change = (part: Partial<Draft>): void => void (draft.value = { ...draft.value, ...part });
  const without = ({ title }: LiveService): string[] => on.filter((other) => other !== title);

  function apply(): void {
    try {
      onApply(choicesOf(draft.value, services));
    } catch (error) {
      problem.value = messageOf(error);
    }
  }

  function ownSettings(service: LiveService): JSX.Element {
    const { title, warning } = service;
    const chosen = on.includes(title);
    const next = { on: chosen ? without(service) : [...on, title] };
    return (
      <Option
        {...{ title, chosen, summary: warning }}
        group={service === model ? "model" : undefined}
        onChange={() => change(service === model ? { ...next, way: undefined } : next)}
      >
        <ServiceFields
          service={service}
          values={typed[title] ?? {}}
          onChange={(values) => change({ typed: { ...typed, [title]: values } })}
        />
      </Option>
    );
  }

  return (
    <>
      <style>{styles}</style>
      {model && (
        <div class="picker-list" role="radiogroup" aria-label="Where the model comes from">
          <Option
            group="model"
            title="Offline"
            summary={offlineNote}
            chosen={!way && !on.includes(model.title)}
            onChange={() => change({ way: undefined, on: without(model) })}
          />
          {ways
            .filter(({ isListed }) => isListed?.() ?? true)
            .map((one) => (
              <Option
                key={one.title}
                group="model"
                title={one.title}
                summary={one.summary}
                chosen={one === way}
                onChange={() => change({ way: one, on: without(model) })}
              >
                <WayDetails
                  way={one}
                  picked={picks[one.title]}
                  onPick={(next) => change({ picks: { ...draft.value.picks, [one.title]: next } })}
                />
              </Option>
            ))}
          {ownSettings(model)}
        </div>
      )}
      {services
        .filter((service) => service !== model)
        .map((service) => (
          <div class="picker-list">{ownSettings(service)}</div>
        ))}
      <div class="picker-actions">
        {problem.value && (
          <p class="notice bad" role="alert">
            {problem.value}
          </p>
        )}
        <Button look="primary" onPress={apply}>
          Apply
        </Button>
        {current.length > 0 && (
          <Button onPress={() => onApply([])}>Go offline and forget keys</Button>
        )}
      </div>
    </>
  );
}
