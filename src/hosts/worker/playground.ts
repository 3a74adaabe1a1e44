// The worker behind "Try it". It stays loaded between edits, and links the new code each time.
import { pickFiles, type Files } from "../../course/course.ts";
import { createErrorTrail } from "../../harness/error-trail.ts";
import { describeFailure, withMissingExport } from "../../harness/failure.ts";
import { onFault } from "../../harness/faults.ts";
import { createLinker, type ExportRead } from "../../harness/linker.ts";
import { takeOutput } from "../../harness/output.ts";
import type { Declaration } from "../../harness/playground/declaration.ts";
import { withErrorLines } from "../../harness/playground/error-lines.ts";
import { toPlain } from "../../harness/playground/plain.ts";
import {
  declarationPath,
  type Outcome,
  type PageMessage,
  type Show,
  type Stored,
  type Task,
  type WorkerMessage,
} from "../../harness/playground/protocol.ts";
import { createRelay } from "../../harness/playground/relay.ts";
import { openSession, type Session } from "../../harness/playground/session.ts";
import type { Packages } from "../../harness/resolve.ts";
import { coursePackages } from "../course-packages.ts";
import { packages } from "../runtime/packages.ts";
import { sealWorker } from "./seal.ts";

const powers = sealWorker();
const post: (message: WorkerMessage) => void = powers.post;
const relay = createRelay(post);

let sqliteFiles: typeof import("../runtime/sqlite/files.ts") | undefined;
let notes: Stored["notes"] = {};
let learnerFiles: Files = {};
let trail = createErrorTrail(learnerFiles);
let missing: ExportRead | undefined;
let session: Session | undefined;
let stopper: AbortController | undefined;
let pulse: ReturnType<typeof setInterval> | undefined;

async function loadSqliteFiles(): Promise<NonNullable<typeof sqliteFiles>> {
  return (sqliteFiles ??= await import("../runtime/sqlite/files.ts"));
}

/** A failed `import()` is a TypeError, in words that differ by browser and help nobody. */
function explainDownload(error: unknown): never {
  if (!(error instanceof TypeError)) throw error;
  throw new Error("A part of the playground did not load. Check the connection, and try again.");
}

/** A stage that opens no database never downloads SQLite. */
const watchedPackages: Packages = Object.fromEntries(
  Object.entries(packages).map(([name, load]) => [
    name,
    (specifier: string) =>
      (coursePackages[name]?.needsSqlite ? loadSqliteFiles() : Promise.resolve())
        .then(() => load(specifier))
        .catch(explainDownload),
  ]),
);

function sendOutput(): void {
  const text = takeOutput();
  if (text) post({ type: "output", text });
}

function startPulse(): void {
  const beat = (): void => {
    post({ type: "alive" });
    sendOutput();
  };
  beat();
  pulse = setInterval(beat, 500);
}

function finish(outcome: Outcome): void {
  clearInterval(pulse);
  pulse = undefined;
  sendOutput();
  post({ type: "done", outcome });
}

async function open(task: Extract<Task, { type: "open" }>): Promise<Outcome> {
  const { files, learnerPaths, stored, settings } = task;
  learnerFiles = pickFiles(files, learnerPaths);
  trail = createErrorTrail(learnerFiles);
  missing = undefined;
  const linker = createLinker({
    files,
    packages: watchedPackages,
    onThrown: trail.note,
    onExportRead(read) {
      if (read.missing) missing = read;
    },
    onLongLoop(location) {
      if (Object.hasOwn(learnerFiles, location.file)) post({ type: "looping", location });
    },
  });
  await linker.preload(declarationPath);
  notes = stored?.notes ?? notes;
  if (stored && Object.keys(stored.databases).length > 0) {
    await (await loadSqliteFiles()).importDatabases(stored.databases);
  }

  startPulse();
  const declare = (await linker.import(declarationPath)).default as Declaration;
  session = openSession(declare, { settings, notes, fetch: relay.fetch });
  return { outline: session.outline };
}

async function attempt(task: Task): Promise<Outcome> {
  if (task.type === "open") return open(task);
  startPulse();
  trail.clear();
  let runError = "";
  const show: Show = (shown) => {
    const update = withErrorLines(toPlain(shown), trail);
    runError = update.run?.error ?? runError;
    post({ type: "update", update });
  };
  stopper = new AbortController();
  await session?.act(task.view, task.action, task.identity, show, stopper.signal);
  // An agent or a scorer carries on after a typo. A run that failed of it has shown it already.
  const slip = trail.slip();
  return { failure: slip?.message === trail.quotedIn(runError)?.message ? undefined : slip };
}

const failed = (error: unknown): Outcome => ({
  failure: withMissingExport(
    trail.explain(describeFailure(error, learnerFiles)),
    missing,
    learnerFiles,
  ),
});

/** Adds all that is committed by now, which is what a disk would keep. */
function withStored(outcome: Outcome): Outcome {
  try {
    const databases = sqliteFiles?.exportDatabases() ?? {};
    return { ...outcome, stored: { databases, notes: toPlain(notes) } };
  } catch (error) {
    return { ...failed(error), ...outcome, dead: true };
  }
}

async function perform(task: Task): Promise<void> {
  const outcome = await attempt(task).catch(failed);
  const wrote = task.type === "act" && task.action.type !== "load";
  finish(wrote ? withStored(outcome) : outcome);
}

onFault(({ kind, error }) => {
  const failure = describeFailure(error, learnerFiles);
  const lead = kind === "unhandled-rejection" ? "Nothing awaited a promise that failed: " : "";
  finish(withStored({ failure: { ...failure, message: lead + failure.message }, dead: true }));
});

powers.listen<PageMessage>((message) => {
  if (message.type === "response") relay.receive(message.id, message.piece);
  else if (message.type === "abort") stopper?.abort();
  else if (message.type !== "crash") void perform(message);
  // The page ends this worker on hearing it.
  else if (pulse) finish(withStored({ dead: true }));
});
