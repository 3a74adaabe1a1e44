import { useLocalStorage } from "@vueuse/core";

/** The id of the run sheet. Chosen once, it holds for every slide. A PDF is told it in its address. */
export const runSheet = useLocalStorage(
  "workshop:run-sheet",
  new URLSearchParams(location.search).get("run-sheet") ?? "",
  { writeDefaults: false },
);

/** The entry for the chosen run sheet, or else the first, which is for working alone. */
export function forRunSheet<Entry extends { id: string }>(entries: Entry[]): Entry {
  return entries.find(({ id }) => id === runSheet.value) ?? entries[0]!;
}
