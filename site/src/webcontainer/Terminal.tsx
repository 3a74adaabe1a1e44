import type { WebContainerProcess } from "@webcontainer/api";
import { FitAddon } from "@xterm/addon-fit";
import { Terminal as Xterm } from "@xterm/xterm";
import xtermStyles from "@xterm/xterm/css/xterm.css?inline";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Container } from "#engine/webcontainer";
import { messageOf } from "../lib/words.ts";

/** Runs a shell in the terminal. When it ends, the next key starts another. */
async function runShells(xterm: Xterm, container: Container, signal: AbortSignal): Promise<void> {
  let shell: WebContainerProcess | undefined;
  xterm.onResize((size) => shell?.resize(size));
  signal.addEventListener("abort", () => shell?.kill());
  while (!signal.aborted) {
    shell = await container.spawn("jsh", { terminal: { cols: xterm.cols, rows: xterm.rows } });
    if (signal.aborted) return shell.kill();
    const input = shell.input.getWriter();
    const typing = xterm.onData((text) => void input.write(text));
    void shell.output.pipeTo(new WritableStream({ write: (text) => xterm.write(text) }));
    await shell.exit;
    shell = undefined;
    if (signal.aborted) return;
    typing.dispose();
    xterm.writeln("\r\nThe shell has ended. Press any key for a new one.");
    await new Promise((resolve) => xterm.onKey(resolve));
  }
}

function openTerminal(element: HTMLElement, container: Container, leave: () => void): () => void {
  const { fontFamily, color, backgroundColor } = getComputedStyle(element);
  const xterm = new Xterm({
    fontFamily,
    fontSize: 13,
    screenReaderMode: true,
    minimumContrastRatio: 4.5,
    theme: { foreground: color, background: backgroundColor },
  });
  const fit = new FitAddon();
  xterm.loadAddon(fit);
  xterm.open(element);
  // Tab completes commands, so the keyboard needs another way out.
  xterm.attachCustomKeyEventHandler((event) => {
    if (event.key !== "Tab" || !event.shiftKey) return true;
    event.preventDefault();
    if (event.type === "keydown") leave();
    return false;
  });
  fit.fit();
  // A hidden panel has no size to fit.
  const sizes = new ResizeObserver(() => element.clientHeight > 0 && fit.fit());
  sizes.observe(element);

  const closing = new AbortController();
  runShells(xterm, container, closing.signal).catch((error: unknown) =>
    xterm.writeln(`The shell did not start. ${messageOf(error)}`),
  );
  return () => {
    closing.abort();
    sizes.disconnect();
    xterm.dispose();
  };
}

export function Terminal({ container }: { container: Container }): JSX.Element {
  const screen = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const tabId = screen.current?.closest("[role=tabpanel]")?.getAttribute("aria-labelledby") ?? "";
    return openTerminal(screen.current!, container, () => document.getElementById(tabId)?.focus());
  }, [container]);
  return (
    <>
      <style>{xtermStyles}</style>
      <div class="terminal-frame">
        <div ref={screen} class="terminal-screen" />
      </div>
      <p class="terminal-tip">
        Run <code>npm install</code>, then <code>npx vitest</code>. Your files in src/ are saved.
        The rest lasts until you leave this page. Shift+Tab leaves the terminal.
      </p>
    </>
  );
}
