import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import type {
  Field,
  Form as FormData,
  Values,
} from "../../../../src/harness/playground/declaration.ts";
import { Icon } from "../../components/Icon.tsx";
import type { Controller } from "../model/controller.ts";
import { Button } from "./Button.tsx";

/** A field that starts with no more than this is drawn narrow. */
const shortLength = 10;

const firstValue = ({ value, options }: Field): string => value ?? options?.[0]?.value ?? "";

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
    : options || firstValue(field).length <= shortLength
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
  labels: string[];
  waiting: boolean;
  onPick(index: number): void;
}

export function Samples({ labels, waiting, onPick }: SamplesProps): JSX.Element | null {
  if (labels.length === 0) return null;
  return (
    <div class="row pg-samples" role="group" aria-label="Samples">
      <span class="muted">Try</span>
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
  form: FormData;
  controller: Controller;
  /** More buttons. */
  children?: ComponentChildren;
}

export function Form({ form, controller, children }: Props): JSX.Element {
  const { fields, samples = [] } = form;
  const [typed, setTyped] = useState<Values>({});

  const buttons = useRef<HTMLDivElement>(null);
  const busy = controller.busy.value;
  const submitted = useRef(false);
  useEffect(() => {
    if (submitted.current && buttons.current) makeRoomBelow(buttons.current);
    submitted.current &&= busy;
  }, [busy]);

  function submit(chosen: Values): void {
    if (busy) return;
    submitted.current = true;
    setTyped(chosen);
    const entries = fields.map((field) => [field.name, chosen[field.name] ?? firstValue(field)]);
    void controller.act({ type: "submit", values: Object.fromEntries(entries) });
  }

  return (
    <form
      class="pg-form"
      onSubmit={(event) => {
        event.preventDefault();
        submit(typed);
      }}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
          event.preventDefault();
          submit(typed);
        }
      }}
    >
      {fields.length > 0 && (
        <div class="pg-fields">
          {fields.map((field) => (
            <Input
              key={field.name}
              field={field}
              value={typed[field.name] ?? firstValue(field)}
              onInput={(value) => setTyped((others) => ({ ...others, [field.name]: value }))}
            />
          ))}
        </div>
      )}
      <div ref={buttons} class="row">
        <Submit controller={controller} label={form.submit} />
        {children}
        <Samples
          labels={samples.map(({ label }) => label)}
          waiting={busy}
          onPick={(index) => submit(samples[index]?.values ?? {})}
        />
      </div>
    </form>
  );
}
