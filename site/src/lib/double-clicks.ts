/**
 * A button often gives way to another when it is pressed: Catch up to Undo, or a dialog's button
 * to whatever lies under it. The second half of a double click must not press that one too.
 */
export function ignoreStrayDoubleClicks(): void {
  let first: { button: Element; label: string | null } | undefined;
  addEventListener(
    "click",
    (event) => {
      const button = (event.target as Element).closest("button, a, summary");
      // Preact may reuse an element for a different button, which its label then shows.
      const label = button?.textContent ?? null;
      if (event.detail <= 1) first = button ? { button, label } : undefined;
      else if (button && (button !== first?.button || label !== first.label)) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}
