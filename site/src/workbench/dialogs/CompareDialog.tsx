import type { JSX } from "preact";
import type { Files } from "#engine/course";
import { Dialog } from "../../components/Dialog.tsx";
import { loadCode } from "../../lib/loading.ts";
import { Lazy } from "../Lazy.tsx";
import type { DialogProps } from "./props.ts";

interface Props extends DialogProps {
  title: string;
  paths: string[];
  load(): Promise<Files>;
  take?: { label: string; act(files: Files): void };
}

/** Shows other versions of the learner's files beside their own. */
export function CompareDialog({ bench, title, paths, load, take, onClose }: Props): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose} wide>
      <Lazy
        load={() => Promise.all([load(), loadCode("The comparison", () => import("./Diff.tsx"))])}
      >
        {([files, { Diff }]) => (
          <>
            <div class="diffs stack">
              {paths.map((path) => (
                <Diff
                  key={path}
                  path={path}
                  mine={bench.textOf(path) ?? ""}
                  theirs={files[path] ?? ""}
                  theirTitle={title}
                />
              ))}
            </div>
            {take && (
              <div class="row">
                <p class="muted explanation">
                  Your code is kept in a backup. A stage that passes with the solution does not
                  count towards the certificate.
                </p>
                <button class="button" onClick={onClose}>
                  Keep my code
                </button>
                <button
                  class="button primary"
                  onClick={() => {
                    take.act(files);
                    onClose();
                  }}
                >
                  {take.label}
                </button>
              </div>
            )}
          </>
        )}
      </Lazy>
    </Dialog>
  );
}
