import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../../components/Dialog.tsx";
import { messageOf } from "../../lib/words.ts";
import { learnerFilesOver } from "../../saves/files.ts";
import { deleteHelper, placeHelper } from "../actions.ts";
import type { DialogProps } from "./props.ts";

export interface FileList {
  groups: [title: string, paths: string[]][];
  /** Those that can be renamed and deleted. */
  movable: string[];
  newFile: { label: string; path: string };
  /** Why a file cannot have this path, if it cannot. */
  pathProblem(path: string, taken: string[]): string | undefined;
}

type Props = DialogProps & { list: FileList };

/** Names a new file, or renames the one at `from`. */
function PathForm({ bench, onClose, list, from }: Props & { from?: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const problem = useSignal<string | undefined>(undefined);
  useEffect(() => void (from && input.current?.focus()), [from]);

  async function place(): Promise<string | undefined> {
    const path = input.current?.value.trim() ?? "";
    const { given, starters } = await bench.loadAll();
    const taken = Object.keys({ ...given, ...learnerFilesOver(starters) });
    const refusal = list.pathProblem(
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
        {from ? "New path (imports are not updated)" : list.newFile.label}
        <input
          ref={input}
          class="field"
          defaultValue={from ?? list.newFile.path}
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

export function FilesDialog(props: Props): JSX.Element {
  const { bench, onClose, list } = props;
  const renaming = useSignal<string | undefined>(undefined);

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
      <PathForm key={renaming.value} {...props} from={renaming.value} />
      {list.groups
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
                  {list.movable.includes(path) && helperButtons(path)}
                </li>
              ))}
            </ul>
          </section>
        ))}
    </Dialog>
  );
}
