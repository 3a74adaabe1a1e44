import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Field } from "#engine/playground";
import { Icon } from "../../components/Icon.tsx";
import type { Controller } from "../model/controller.ts";
import { Button } from "./Button.tsx";

/** A field that starts with no more than this is drawn narrow. */
const shortLength = 10;

interface InputProps {
  field: Field;
  value: string;
  onInput(value: string): void;
}

function Input({ field, value, onInput }: InputProps): JSX.Element {
  const { label, options, lines, code } = field;
  const id = useId();
  const shared = {
    id,
    class: "field",
    value,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  const size = code
    ? "code"
    : options || (field.value ?? "").length <= shortLength
      ? "short"
      : "long";
  return (
    <div class={`pg-field ${size}`}>
      <label for={id}>{label}</label>
      {options ? (
        <select {...shared}>
          {options.map((option) => (
            <option value={option.value}>{option.label}</option>
          ))}
          {options.length === 0 && <option value="">none</option>}
        </select>
      ) : lines ? (
        <textarea {...shared} rows={lines} spellcheck={!code} />
      ) : (
        <input {...shared} autocomplete="off" />
      )}
    </div>
  );
}

interface SamplesProps {
  /** What a press does. */
  verb: string;
  labels: string[];
  waiting?: boolean;
  onPick(index: number): void;
}

export function Samples({ verb, labels, waiting, onPick }: SamplesProps): JSX.Element | null {
  if (labels.length === 0) return null;
  return (
    <div class="row pg-samples" role="group" aria-label="Samples">
      <span class="muted">{verb}</span>
      {labels.map((label, index) => (
        <Button look="small" waiting={waiting} onPress={() => onPick(index)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

/** The submit button, with Stop beside it for as long as there is something to stop. */
export function Submit({
  controller,
  label,
}: {
  controller: Controller;
  label: string;
}): JSX.Element {
  const busy = controller.busy.value;
  return (
    <>
      <button class="button primary" aria-disabled={busy}>
        <Icon name="play" /> {label}
      </button>
      {busy && (
        <Button onPress={controller.stop}>
          <Icon name="stop" /> Stop
        </Button>
      )}
    </>
  );
}

/** Scrolls a tall form away, as far as its buttons, so that its results are in sight. */
function makeRoomBelow(buttons: HTMLElement): void {
  const body = buttons.closest(".pg-body");
  if (!body) return;
  const offset = buttons.getBoundingClientRect().top - body.getBoundingClientRect().top;
  if (offset > body.clientHeight / 3) body.scrollBy(0, offset - 8);
}

interface Props {
  controller: Controller;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Form({ controller, children }: Props): JSX.Element | null {
  const [form, values] = [controller.form.value, controller.values.value];
  const buttons = useRef<HTMLDivElement>(null);
  const busy = controller.busy.value;
  const submitted = useRef(false);
  useEffect(() => {
    if (submitted.current && buttons.current) makeRoomBelow(buttons.current);
    submitted.current &&= busy;
  }, [busy]);
  if (!form) return null;
  const { fields, samples = [] } = form;

  function submit(event: Event): void {
    event.preventDefault();
    if (busy) return;
    submitted.current = true;
    void controller.act({ type: "submit", values: controller.values.value });
  }

  return (
    <form
      class="pg-form"
      onSubmit={submit}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit(event);
      }}
    >
      <Samples
        verb="Fill in"
        labels={samples.map(({ label }) => label)}
        onPick={(index) => controller.fill(samples[index]?.values ?? {})}
      />
      {fields.length > 0 && (
        <div class="pg-fields">
          {fields.map((field) => (
            <Input
              key={field.name}
              field={field}
              value={values[field.name] ?? ""}
              onInput={(value) => controller.fill({ [field.name]: value })}
            />
          ))}
        </div>
      )}
      <div ref={buttons} class="row">
        <Submit controller={controller} label={form.submit} />
        {children}
      </div>
    </form>
  );
}
