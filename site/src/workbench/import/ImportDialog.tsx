import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Course, type Files, pickFiles } from "#engine/course";
import { Dialog } from "../../components/Dialog.tsx";
import { loadWholeCourse } from "../../lib/course-data.ts";
import { loadCode } from "../../lib/loading.ts";
import { messageOf, plural } from "../../lib/words.ts";
import type { DialogProps } from "../dialogs/props.ts";
import { importFiles, type Offer, planImport } from "./plan.ts";

interface OpenedZip {
  course: Course;
  files: Files;
  problems: string[];
  notes: string[];
}

async function openZip(zip: Blob): Promise<OpenedZip> {
  const [course, { loadZipLibrary, readZip }] = await Promise.all([
    loadWholeCourse(),
    loadCode("The zip reader", () => import("#engine/zips")),
  ]);
  await loadCode("The zip reader", loadZipLibrary);
  const { files, problems, notes = [] } = await readZip(zip, course);
  return {
    course,
    files,
    notes,
    problems: problems
      .filter(({ kind }) => kind !== "missing" && kind !== "not-started")
      .map(({ message }) => message),
  };
}

const effects: Record<Offer["replaces"], { tone: string; label: string }> = {
  nothing: { tone: "good", label: "New" },
  starter: { tone: "", label: "Replaces the starter" },
  edit: { tone: "warn", label: "Replaces yours" },
  pass: { tone: "bad", label: "Replaces yours, which passes" },
};

function Preview({ bench, onClose, zip }: DialogProps & { zip: OpenedZip }): JSX.Element {
  const choices = useSignal<Record<string, boolean>>({});
  const { offers, spared } = planImport(zip.course, zip.files);
  const chosen = offers
    .filter(({ path, advised }) => choices.value[path] ?? advised)
    .map(({ path }) => path);

  function choose(paths: string[], wanted: boolean): void {
    choices.value = {
      ...choices.value,
      ...Object.fromEntries(paths.map((path) => [path, wanted])),
    };
  }

  function confirm(): void {
    importFiles(bench, zip.course, pickFiles(zip.files, chosen));
    onClose();
  }

  const all = chosen.length === offers.length;
  return (
    <>
      {zip.notes.map((note) => (
        <p class="notice warn">{note}</p>
      ))}
      {zip.problems.map((problem) => (
        <p class="notice warn">Left out: {problem}</p>
      ))}
      {spared.length > 0 && (
        <p class="notice">
          Your work on {plural(spared.length, "file")} stays as it is: there, the zip has only the
          untouched starter.
        </p>
      )}
      {offers.length === 0 ? (
        <p class="notice">This zip has no work that is not already here.</p>
      ) : (
        <>
          {offers.length > 1 && (
            <p>
              <button
                class="link"
                onClick={() =>
                  choose(
                    offers.map(({ path }) => path),
                    !all,
                  )
                }
              >
                {all ? "Choose none" : "Choose all"}
              </button>
            </p>
          )}
          <ul class="item-list import-list plain-list">
            {offers.map(({ path, replaces, isSolution }) => (
              <li key={path}>
                <label>
                  <input
                    type="checkbox"
                    checked={chosen.includes(path)}
                    onChange={({ currentTarget }) => choose([path], currentTarget.checked)}
                  />
                  <code>{path}</code>
                </label>
                {isSolution && <span class="chip">The course's solution</span>}
                <span class={`chip ${effects[replaces].tone}`}>{effects[replaces].label}</span>
              </li>
            ))}
          </ul>
          <div class="row confirm">
            <p class="muted explanation">
              Your other files stay, and a backup is kept. The stages that change are tested again.
            </p>
            <button class="button primary" disabled={chosen.length === 0} onClick={confirm}>
              Import {plural(chosen.length, "file")}
            </button>
          </div>
        </>
      )}
    </>
  );
}

export function ImportDialog(props: DialogProps): JSX.Element {
  const outcome = useSignal<OpenedZip | "reading" | { problem: string } | undefined>(undefined);
  const input = useRef<HTMLInputElement>(null);

  async function read(): Promise<void> {
    const file = input.current?.files?.[0];
    outcome.value = file && "reading";
    if (!file) return;
    const opened = await openZip(file).catch((error: unknown) => ({ problem: messageOf(error) }));
    if (input.current?.files?.[0] !== file) return;
    outcome.value = opened;
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    if ("problem" in opened) input.current.value = "";
  }

  const now = outcome.value;
  return (
    <Dialog title="Import a zip" onClose={props.onClose}>
      <label class="stack">
        Choose a zip that you downloaded here, or one of your local workspace.
        <input
          ref={input}
          class="field"
          type="file"
          accept=".zip,application/zip"
          onChange={read}
        />
      </label>
      <div class="stack" aria-live="polite">
        {now === "reading" && <p class="muted">Reading the zip…</p>}
        {typeof now === "object" &&
          ("problem" in now ? (
            <p class="notice bad">{now.problem}</p>
          ) : (
            <Preview {...props} zip={now} />
          ))}
      </div>
    </Dialog>
  );
}
