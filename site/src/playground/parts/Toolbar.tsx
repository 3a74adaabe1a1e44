import type { JSX } from "preact";
import type { Controller } from "../model/controller.ts";

export function Toolbar({ controller }: { controller: Controller }): JSX.Element {
  const { views = [], identities } = controller.outline.value ?? {};
  const open = controller.view.value;
  return (
    <div class="pg-toolbar">
      {views.length > 1 && (
        <div class="pg-views" role="group" aria-label="Views">
          {views.map(({ title }, index) => (
            <button aria-pressed={index === open} onClick={() => controller.showView(index)}>
              {title}
            </button>
          ))}
        </div>
      )}
      <p class="muted">{views[open]?.intro}</p>
      {identities && (
        <label class="pg-identity">
          Signed in as
          <select
            class="field"
            value={controller.identity.value}
            disabled={controller.busy.value}
            onChange={(event) => controller.signIn(event.currentTarget.value)}
          >
            {identities.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}
