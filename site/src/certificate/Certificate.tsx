import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../components/Icon.tsx";
import { download } from "../lib/download.ts";
import { messageOf } from "../lib/words.ts";
import { downloadWorkspace, downloadWorkspaceWith } from "../saves/download.ts";
import type { EarnedCertificate } from "../saves/format.ts";
import { isOfCurrentCode, renderCertificate } from "./earned.ts";

interface Props {
  earned: EarnedCertificate;
  name: string;
}

/** The same document that `workshop grade --certificate` writes, with ways to keep it. */
export function Certificate({ earned, name }: Props): JSX.Element {
  const html = renderCertificate(earned, name);
  const frame = useRef<HTMLIFrameElement>(null);
  const height = useSignal<number | undefined>(undefined);
  const problem = useSignal("");

  function fitContents(): void {
    const page = frame.current?.contentDocument?.documentElement;
    if (page) new ResizeObserver(() => (height.value = page.offsetHeight + 2)).observe(page);
  }

  /** The zip has to match the certificate's hash, whatever has been edited since. */
  function downloadHandIn(): void {
    problem.value = "";
    const saving = isOfCurrentCode(earned)
      ? downloadWorkspace()
      : downloadWorkspaceWith(earned.files);
    saving.catch((error: unknown) => (problem.value = messageOf(error)));
  }

  return (
    <>
      <iframe
        ref={frame}
        class="certificate"
        title="Your certificate"
        sandbox="allow-same-origin allow-modals"
        srcdoc={html}
        height={height.value}
        onLoad={fitContents}
      />
      <div class="row">
        <button class="button primary" onClick={() => frame.current?.contentWindow?.print()}>
          Print, or save as PDF
        </button>
        <button
          class="button"
          onClick={() => download("certificate.html", new Blob([html], { type: "text/html" }))}
        >
          <Icon name="download" />
          Download the certificate
        </button>
        <button class="button" onClick={downloadHandIn}>
          <Icon name="download" />
          Download the hand-in
        </button>
      </div>
      {problem.value && (
        <p class="notice bad" role="alert">
          {problem.value}
        </p>
      )}
    </>
  );
}
