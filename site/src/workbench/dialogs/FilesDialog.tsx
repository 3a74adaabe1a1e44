import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../../components/Dialog.tsx";
import { loadWholeCourse } from "../../lib/course-data.ts";
import { fileName, messageOf } from "../../lib/words.ts";
import { deleteHelper, placeHelper } from "../actions.ts";
import { helperPathProblem } from "../helper-path.ts";
import type { DialogProps } from "./props.ts";

/** Names a new helper file, or renames the one at `from`. */
function PathForm({ bench, onClose, from }: DialogProps & { from?: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const problem = useSignal<string | undefined>(undefined);
  const [sibling = ""] = bench.data.stage.files;
  useEffect(() => void (from && input.current?.focus()), [from]);

  async function place(): Promise<string | undefined> {
    const path = input.current?.value.trim() ?? "";
    const { given, starters } = await loadWholeCourse();
    const taken = Object.keys({ ...given, ...starters, ...bench.learnerFiles.value });
    const refusal = helperPathProblem(
      path,
      taken.filter((other) => other !== from),
    );
    if (refusal) return refusal;
    onClose();
    if (path !== from) placeHelper(bench, path, from);
    return undefined;
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    problem.value = await place().catch(messageOf);
  }

  return (
    <form class="inline-form path-form" onSubmit={submit}>
      <label class="grow">
        {from ? "New path (imports are not updated)" : "Path of a new helper file"}
        <input
          ref={input}
          class="field"
          defaultValue={from ?? `${sibling.slice(0, -fileName(sibling).length)}helpers.ts`}
          spellcheck={false}
          autocapitalize="off"
        />
      </label>
      <button class="button">{from ? "Rename file" : "Add file"}</button>
      {problem.value && (
        <p class="notice bad" role="alert">
          {problem.value}
        </p>
      )}
    </form>
  );
}

export function FilesDialog({ bench, onClose }: DialogProps): JSX.Element {
  const renaming = useSignal<string | undefined>(undefined);
  const { stage, earlier, given, tests } = bench.data;
  const helpers = bench.helpers.value;
  const groups: [string, string[]][] = [
    ["Yours, in this stage", stage.files],
    ["Your helper files", helpers],
    ["Yours, from earlier stages", earlier.flatMap(({ files }) => files)],
    ["Given, read-only", Object.keys(given).sort()],
    ["Tests, read-only", Object.keys(tests).sort()],
  ];

  function open(file: string): void {
    onClose();
    bench.open(file);
  }

  function remove(path: string): void {
    onClose();
    deleteHelper(bench, path);
  }

  const helperButtons = (path: string): JSX.Element => (
    <>
      <button
        class="button quiet small"
        aria-label={`Rename ${path}`}
        onClick={() => (renaming.value = path)}
      >
        Rename
      </button>
      <button class="button quiet small" aria-label={`Delete ${path}`} onClick={() => remove(path)}>
        Delete
      </button>
    </>
  );

  return (
    <Dialog title="Files" onClose={onClose}>
      <PathForm key={renaming.value} bench={bench} onClose={onClose} from={renaming.value} />
      {groups
        .filter(([, paths]) => paths.length > 0)
        .map(([title, paths]) => (
          <section key={title} class="file-group">
            <h3 class="eyebrow">{title}</h3>
            <ul class="plain-list">
              {paths.map((path) => (
                <li key={path}>
                  <button class="button quiet small grow" onClick={() => open(path)}>
                    {path}
                  </button>
                  {helpers.includes(path) && helperButtons(path)}
                </li>
              ))}
            </ul>
          </section>
        ))}
    </Dialog>
  );
}
