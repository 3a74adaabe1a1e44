import { signal } from "@preact/signals";
import release from "@build/release.json";
import { type Attendance, roomPaths, timing, type UpdateReply } from "#engine/room";
import { countTime, newAttendance, updateFor, withReport } from "./attendance.ts";
import { post } from "./post.ts";

const storageKey = `workshop:${release.courseId}:room`;
export const unreachable =
  "The room is not answering. Carry on: you will reappear when it is back.";

/** Shared by all tabs, so that they speak as one learner. */
export const attendance = signal(newAttendance());
/** Why the board is not up to date, if it is not. */
export const trouble = signal<string>();

let unstored = false;

function load(): Attendance {
  try {
    const stored = JSON.parse(localStorage.getItem(storageKey) ?? "null") as Attendance | null;
    if (stored?.formatVersion === 1 && !unstored) return stored;
  } catch {
    // With storage blocked, membership lasts for this page.
  }
  return attendance.peek();
}

function change(edit: (current: Attendance) => Attendance): void {
  attendance.value = edit(countTime(load()));
  try {
    localStorage.setItem(storageKey, JSON.stringify(attendance.peek()));
  } catch {
    unstored = true;
  }
}

async function sendUpdate(): Promise<void> {
  change((current) => current);
  const update = updateFor(attendance.peek());
  if (!update) return;
  const response = await post(roomPaths.update, update);
  const text = await response?.text().catch(() => undefined);
  if (!response?.ok || !text) {
    // A 404 is the same server, started again without a room.
    trouble.value = text && response?.status !== 404 ? text : unreachable;
    return;
  }
  trouble.value = undefined;
  const { loweredHand } = JSON.parse(text) as UpdateReply;
  change((current) =>
    current.hand?.id === loweredHand ? { ...current, hand: undefined } : current,
  );
}

// One message at a time, so that an older state never overtakes a newer one.
let outbox: Promise<unknown> = Promise.resolve();
let updateQueued = false;

function queue(send: () => Promise<unknown>): void {
  outbox = outbox.then(send).catch(() => void (trouble.value = unreachable));
}

function tell(edit: (current: Attendance) => Attendance = (current) => current): void {
  change(edit);
  if (updateQueued) return;
  updateQueued = true;
  queue(() => {
    updateQueued = false;
    return sendUpdate();
  });
}

export function join(name: string): void {
  // Plain HTTP has no `randomUUID`.
  const digits = crypto.getRandomValues(new Uint8Array(32));
  const id = Array.from(digits, (digit) => (digit % 16).toString(16)).join("");
  tell((current) => ({ ...current, member: { id: current.member?.id ?? id, name } }));
}

export function leave(): void {
  const { member } = load();
  change((current) => ({ ...current, member: undefined, hand: undefined }));
  trouble.value = undefined;
  if (member) queue(() => post(roomPaths.leave, { id: member.id }));
}

export function setHand(raised: boolean): void {
  tell((current) => ({ ...current, hand: raised ? { id: Date.now(), waitedMs: 0 } : undefined }));
}

/** Follows the learner on this page. Nothing is sent until they join. */
export function attend(): void {
  const stageId = /\/stages\/([^/]+)\/$/.exec(location.pathname)?.[1];
  const arrive = (): void =>
    tell((current) => ({ ...current, stageId: stageId ?? current.stageId }));
  // A stage opened in a background tab is not where the learner is.
  if (document.hidden) tell();
  else arrive();
  addEventListener("focus", arrive);
  addEventListener("workshop:report", ({ detail }) =>
    tell((current) => withReport(current, detail)),
  );
  addEventListener("storage", ({ key }) => key === storageKey && (attendance.value = load()));
  setInterval(() => tell(), timing.heartbeatMs);
}
