import { configs, useNav } from "@slidev/client";
import type { ShortcutOptions } from "@slidev/types";
import type { Onward } from "../../../src/slides/expand.ts";
import { forRunSheet } from "../run-sheet.ts";
import { openDeck } from "../windows.ts";

/** Past the last slide, the keys that go forward open the next deck. A clicker has no others. */
export default function addNextDeck(_: unknown, shortcuts: ShortcutOptions[]): ShortcutOptions[] {
  const { hasNext } = useNav();
  const forward =
    ({ fn }: ShortcutOptions) =>
    () => {
      const { deck } = forRunSheet(configs.themeConfig.onward as unknown as Onward[]);
      if (hasNext.value) fn?.();
      else if (deck) openDeck(deck.id);
    };
  return shortcuts.map((shortcut) =>
    /^next_(?!overview)/.test(shortcut.name ?? "")
      ? { ...shortcut, fn: forward(shortcut) }
      : shortcut,
  );
}
