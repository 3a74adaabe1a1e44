// A browser may drop all that a site has saved: Safari does after a week away. This knows when
// there is work that only the browser holds, so that the learner can be told to download it.
import { signal } from "@preact/signals";
import { saves } from "./store.ts";

/** In typed characters: a few lines. */
const realWork = 300;

export type Risk = "browser" | "classroom" | "room-gone";

/** Set by a page that is served with a room. */
export const roomState = signal<"open" | "gone">();
/** Unknown until the browser has answered. */
const persistent = signal<boolean>();

let persistenceAsked = false;

/** Plain HTTP has no `navigator.storage`. */
async function learnPersistence(ask: "persist" | "persisted"): Promise<void> {
  persistent.value = (await navigator.storage?.[ask]?.().catch(() => false)) ?? false;
}

export function checkPersistence(): void {
  void learnPersistence("persisted");
}

function typedSinceDownload(): number {
  // Release 1.0.0 kept no count, and no stamp with a pass.
  const passedIn100 = (): boolean =>
    saves.list("progress").some(([, { state, code }]) => state === "passed" && !code);
  return Number(saves.get("setting", "typed-since-download") ?? (passedIn100() ? realWork : 0));
}

export function noteTyping(characters: number): void {
  const typed = typedSinceDownload();
  // Asked at the first edit, and not on arrival, because of Firefox's question.
  if (!persistenceAsked) void learnPersistence("persist");
  persistenceAsked = true;
  // Counting stops once it has its answer, to spare a write at every keystroke.
  if (typed < realWork) saves.set("setting", "typed-since-download", typed + characters);
}

/** Any typing that makes a stage pass is real work. */
export function notePass(): void {
  if (typedSinceDownload() > 0) saves.set("setting", "typed-since-download", realWork);
}

export function noteDownload(): void {
  saves.set("setting", "typed-since-download", 0);
  saves.set("setting", "download-advised", null);
}

/** What could take away the work done since the last download, if anything. Reactive. */
export function riskToWork(): Risk | undefined {
  const typed = typedSinceDownload();
  if (typed > 0 && roomState.value === "gone") return "room-gone";
  if (typed < realWork) return undefined;
  // Saves belong to an address, and plain HTTP to another machine is an instructor's laptop.
  if (roomState.value || !isSecureContext) return "classroom";
  return persistent.value === false ? "browser" : undefined;
}

/** Whether to tell of a risk: once, and again only after a download and more work. */
export function claimTelling(risk: Risk): boolean {
  // A drop-out in the morning must not use up the warning for the room's real end.
  if (risk === "room-gone") return true;
  if (saves.get("setting", "download-advised") === risk) return false;
  saves.set("setting", "download-advised", risk);
  return true;
}
