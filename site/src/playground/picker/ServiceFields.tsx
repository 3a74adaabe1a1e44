import type { JSX } from "preact";
import type { LiveChoice, Values } from "#engine/playground";

interface Props extends LiveChoice {
  onChange(values: Values): void;
}

// Not a `form`, so that a browser is less inclined to offer to save the key.
export function ServiceFields({ service, values, onChange }: Props): JSX.Element {
  return (
    <>
      <div class="pg-fields">
        {service.settings.map(({ name, label, placeholder, secret }) => (
          <label class="pg-field long">
            <span>
              {label} <code>{name}</code>
            </span>
            <input
              class="field"
              type={secret ? "password" : "text"}
              autocomplete="off"
              spellcheck={false}
              placeholder={placeholder}
              value={values[name] ?? ""}
              onInput={({ currentTarget: { value } }) => onChange({ ...values, [name]: value })}
            />
          </label>
        ))}
      </div>
      <p class="muted">
        A key stays in this tab's memory, and is gone when you reload or close it. Your code gets a
        placeholder, which is swapped for the key as each request leaves.
      </p>
    </>
  );
}
