import { batch, computed, signal } from "@preact/signals";
import type { Kind, SavedFile, SaveRecord, Values } from "./format.ts";
import { database, isNewer, journal, keyOf, saveName } from "./places.ts";

const tab = Math.random().toString(36).slice(2);
const records = signal<Record<string, SaveRecord>>({});
/** The keys whose latest record has not reached both places. */
const unsaved = signal<ReadonlySet<string>>(new Set());
const unreadable = signal(false);
const collision = signal<string>();
let otherTabs: BroadcastChannel | undefined;
let opening: Promise<void> | undefined;

/** After this long the page goes on with the journal, and the database's records follow. */
const databasePatienceMs = 3000;

function hold(record: SaveRecord): void {
  records.value = { ...records.peek(), [keyOf(record)]: record };
}

function markSaved(key: string, saved: boolean): void {
  const keys = new Set(unsaved.peek());
  if (keys.has(key) !== saved) return;
  if (saved) keys.delete(key);
  else keys.add(key);
  unsaved.value = keys;
}

async function persist(record: SaveRecord): Promise<void> {
  const inJournal = (async () => journal.write(record))();
  const inDatabase = database.write(record);
  try {
    await Promise.all([inJournal, inDatabase]);
    // The journal is small, and backups pile up.
    if (record.kind === "snapshot") journal.remove(record);
    markSaved(keyOf(record), true);
  } catch {
    markSaved(keyOf(record), false);
  }
}

/** Two tabs changed one file, neither knowing of the other. The text that lost is kept. */
function keepLoser({ kind, name, value, time, tab: writer }: SaveRecord): void {
  if (kind !== "file" || !value) return;
  collision.value = name;
  set("snapshot", `${time}-${writer}-${name}`, {
    reason: "Edited in two tabs at once",
    at: time,
    files: { [name]: value as SavedFile },
    progress: {},
  });
}

function receive(record: SaveRecord): void {
  const held = records.peek()[keyOf(record)];
  const wins = isNewer(record, held);
  const concurrent = held?.tab === tab && record.tab !== tab && record.basedOn !== held.time;
  if (wins) hold(record);
  if (concurrent && record.time !== held.basedOn) keepLoser(wins ? held : record);
}

function set<K extends Kind>(kind: K, name: string, value: Values[K] | null): void {
  const key = keyOf({ kind, name });
  const held = records.peek()[key];
  const stored = journal.read(key);
  const unseen = stored && isNewer(stored, held) ? stored : undefined;
  if (unseen) keepLoser(unseen);

  const time = Math.max(Date.now(), ((unseen ?? held)?.time ?? 0) + 1);
  const basedOn = held?.tab === tab ? held.basedOn : held?.time;
  const record: SaveRecord = { formatVersion: 1, kind, name, value, time, tab, basedOn };
  hold(record);
  // Each write also tries again whatever failed before it.
  for (const due of new Set([key, ...unsaved.peek()])) void persist(records.peek()[due] ?? record);
  otherTabs?.postMessage(record);
}

async function readFrom(
  readAll: () => SaveRecord[] | Promise<SaveRecord[]>,
): Promise<SaveRecord[]> {
  try {
    const found = await readAll();
    batch(() => {
      for (const record of found) {
        const held = records.peek()[keyOf(record)];
        // Without `basedOn`, this tab wrote before it had read anything.
        if (isNewer(record, held) || held?.basedOn === undefined) receive(record);
      }
    });
    return found;
  } catch {
    unreadable.value = true;
    return [];
  }
}

async function readEverything(): Promise<void> {
  const inJournal = await readFrom(journal.readAll);
  const inDatabase = new Map((await readFrom(database.readAll)).map((each) => [keyOf(each), each]));
  // Leaving a page cuts off the database's last write. It is finished here.
  for (const record of inJournal.filter((each) => isNewer(each, inDatabase.get(keyOf(each))))) {
    database.write(record).catch(() => markSaved(keyOf(record), false));
  }
}

async function open(): Promise<void> {
  try {
    otherTabs = new BroadcastChannel(saveName);
    otherTabs.onmessage = ({ data }: MessageEvent<SaveRecord>) => receive(data);
  } catch {
    // Firefox refuses this along with storage, which reading reports.
  }
  // A page that comes back from the history has missed messages.
  addEventListener("pageshow", ({ persisted }) => persisted && void readEverything());
  addEventListener("beforeunload", (event) => {
    const lost = (key: string): boolean => records.peek()[key]?.kind === "file";
    if ([...unsaved.peek()].some(lost)) event.preventDefault();
  });
  await Promise.race([readEverything(), new Promise((go) => setTimeout(go, databasePatienceMs))]);
}

/** All that this browser keeps for the course, shared live between its tabs. Reads are reactive. */
export const saves = {
  open: (): Promise<void> => (opening ??= open()),
  /** Storage is full or blocked. */
  failing: computed(() => unreadable.value || unsaved.value.size > 0),
  /** The file that this tab and another changed at once, until the learner has been told. */
  collision,
  set,
  get<K extends Kind>(kind: K, name: string): Values[K] | undefined {
    return (records.value[keyOf({ kind, name })]?.value ?? undefined) as Values[K] | undefined;
  },
  list<K extends Kind>(kind: K): [name: string, value: Values[K]][] {
    return Object.values(records.value)
      .filter((record) => record.kind === kind && record.value !== null)
      .map(({ name, value }) => [name, value as Values[K]]);
  },
};
