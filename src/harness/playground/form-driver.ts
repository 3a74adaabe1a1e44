import type { FormView, Sections } from "./declaration.ts";
import type { Driver, Show } from "./protocol.ts";
import type { Section } from "./section.ts";

/** Shows each section as it arrives, so that a later step's error leaves the earlier ones up. */
export async function showSections(
  source: Sections,
  show: Show,
  kept: Section[] = [],
): Promise<void> {
  const byTitle = new Map(kept.map((section) => [section.title, section]));
  show({ sections: kept });
  for await (const section of source) {
    byTitle.set(section.title, section);
    show({ sections: [...byTitle.values()] });
  }
}

export function createFormDriver(view: FormView): Driver {
  return async (action, show, signal) => {
    if (action.type === "load" && view.load) await showSections(view.load(), show);
    if (action.type === "submit") await showSections(view.run(action.values, signal), show);
    if (action.type === "press") {
      const handler = view.actions?.[action.action];
      if (!handler) throw new Error(`"${view.title}" declares no action "${action.action}".`);
      await showSections(handler(action.data, action.values, signal), show, action.keep);
    }
  };
}
