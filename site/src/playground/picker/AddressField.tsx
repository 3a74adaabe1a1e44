import type { JSX } from "preact";

interface Props {
  label: string;
  placeholder: string;
  button: string;
  onSubmit(address: string): void;
}

export function AddressField({ label, placeholder, button, onSubmit }: Props): JSX.Element {
  function submit(event: JSX.TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onSubmit(String(new FormData(event.currentTarget).get("address")).trim());
  }
  return (
    <form class="pg-fields" onSubmit={submit}>
      <label class="pg-field long">
        <span>{label}</span>
        <input
          class="field"
          name="address"
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          placeholder={placeholder}
        />
      </label>
      <button class="button">{button}</button>
    </form>
  );
}
