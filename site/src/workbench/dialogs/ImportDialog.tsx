import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Files, Stage } from "../../../../src/course/course.ts";
import { Dialog } from "../../components/Dialog.tsx";
import { loadWholeCourse } from "../../lib/course-data.ts";
import { messageOf, plural } from "../../lib/words.ts";
import { learnerFilesOver } from "../../saves/files.ts";
import { saves } from "../../saves/store.ts";
import { importFiles } from "../actions.ts";
import type { DialogProps } from "./props.ts";

interface Plan {
  stages: Stage[];
  current: Files;
  /** The zip's files that differ from the current ones. */
  changes: Files;
  problems: string[];
}

async function planImport(zip: Blob): Promise<Plan> {
  const [course, { readZip }] = await Promise.all([
    loadWholeCourse(),
    import("../../../../src/grading/hand-in/zip.ts"),
  ]);
  const { files, problems } = await readZip(zip, course);
  const current = learnerFilesOver(course.starters);
  return {
    stages: course.stages,
    current,
    changes: Object.fromEntries(
      Object.entries(files).filter(([path, text]) => text !== current[path]),
    ),
    problems: problems.filter(({ kind }) => kind !== "missing").map(({ message }) => message),
  };
}

function Effect({ path, plan }: { path: string; plan: Plan }): JSX.Element {
  if (saves.get("file", path)) return <span class="chip warn">Replaces yours</span>;
  if (path in plan.current) return <span class="chip">Replaces the starter</span>;
  return <span class="chip good">New</span>;
}

function Preview({ bench, onClose, plan }: DialogProps & { plan: Plan }): JSX.Element {
  const paths = Object.keys(plan.changes).sort();
  function confirm(): void {
    importFiles(bench, plan.stages, plan.changes);
    onClose();
  }
  return (
    <>
      {plan.problems.map((problem) => (
        <p class="notice warn">Left out: {problem}</p>
      ))}
      <ul class="item-list plain-list">
        {paths.map((path) => (
          <li key={path}>
            <code class="grow">{path}</code>
            <Effect path={path} plan={plan} />
          </li>
        ))}
      </ul>
      {paths.length === 0 ? (
        <p class="notice">Nothing in this zip differs from your work here.</p>
      ) : (
        <div class="row confirm">
          <p class="muted explanation">
            Your other files stay, and a snapshot is kept. Nothing is run.
          </p>
          <button class="button primary" onClick={confirm}>
            Import {plural(paths.length, "file")}
          </button>
        </div>
      )}
    </>
  );
}

export function ImportDialog(props: DialogProps): JSX.Element {
  const outcome = useSignal<Plan | string | undefined>(undefined);
  async function choose(zip: File | undefined): Promise<void> {
    outcome.value = undefined;
    if (zip) outcome.value = await planImport(zip).catch(messageOf);
  }
  return (
    <Dialog title="Import a zip" onClose={props.onClose}>
      <label class="stack">
        Choose a zip that you downloaded here, or one of your local workspace.
        <input
          class="field"
          type="file"
          accept=".zip,application/zip"
          onChange={({ currentTarget }) => choose(currentTarget.files?.[0])}
        />
      </label>
      <div class="stack" aria-live="polite">
        {typeof outcome.value === "string" && <p class="notice bad">{outcome.value}</p>}
        {typeof outcome.value === "object" && <Preview {...props} plan={outcome.value} />}
      </div>
    </Dialog>
  );
}
