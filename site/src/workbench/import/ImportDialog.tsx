import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Dialog } from "../../components/Dialog.tsx";
import { messageOf } from "../../lib/words.ts";
import type { DialogProps } from "../dialogs/props.ts";

/** Reads a zip, and gives the list from which the learner chooses. */
export type OpenZip = (zip: Blob, props: DialogProps) => Promise<JSX.Element>;

interface Props extends DialogProps {
  /** What else can be chosen, besides a download. */
  hint: string;
  openZip: OpenZip;
}

export function ImportDialog({ hint, openZip, ...props }: Props): JSX.Element {
  const outcome = useSignal<JSX.Element | "reading" | { problem: string } | undefined>(undefined);
  const input = useRef<HTMLInputElement>(null);

  async function read(): Promise<void> {
    const file = input.current?.files?.[0];
    outcome.value = file && "reading";
    if (!file) return;
    const opened = await openZip(file, props).catch((error: unknown) => ({
      problem: messageOf(error),
    }));
    if (input.current?.files?.[0] !== file) return;
    outcome.value = opened;
    // Otherwise choosing the same file again, once it is mended, would not count as a change.
    if ("problem" in opened) input.current.value = "";
  }

  const now = outcome.value;
  return (
    <Dialog title="Import a zip" onClose={props.onClose}>
      <label class="stack">
        Choose a zip that you downloaded here, or {hint}.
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
          ("problem" in now ? <p class="notice bad">{now.problem}</p> : now)}
      </div>
    </Dialog>
  );
}
