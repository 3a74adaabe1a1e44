import { type ComponentType, render } from "preact";

/** Shows a dialog from a page's own script, where there is no Preact tree to hold it. */
export function showDialog(Content: ComponentType<{ onClose(): void }>): void {
  if (document.querySelector("dialog[open]")) return;
  const holder = document.body.appendChild(document.createElement("div"));
  function onClose(): void {
    render(null, holder);
    holder.remove();
  }
  render(<Content onClose={onClose} />, holder);
}
