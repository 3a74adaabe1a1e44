import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../components/Icon.tsx";
import { download } from "../lib/download.ts";
import { messageOf } from "../lib/words.ts";
import { downloadWorkspace } from "../saves/download.ts";

/** The same document that `workshop grade --certificate` writes, with ways to keep it. */
export function Certificate({ html }: { html: string }): JSX.Element {
  const frame = useRef<HTMLIFrameElement>(null);
  const height = useSignal<number | undefined>(undefined);
  const problem = useSignal("");

  function fitContents(): void {
    const page = frame.current?.contentDocument?.documentElement;
    if (page) new ResizeObserver(() => (height.value = page.offsetHeight + 2)).observe(page);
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
        <button
          class="button"
          onClick={() => downloadWorkspace().catch((error) => (problem.value = messageOf(error)))}
        >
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
