import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { loadCode } from "../lib/loading.ts";
import { Lazy } from "../workbench/Lazy.tsx";
import { tabPanel } from "../workbench/Tabs.tsx";
import { container } from "./state.ts";

/** Loads when it is first shown, and then keeps its shell while it is hidden. */
export function TerminalPanel({ shown }: { shown: boolean }): JSX.Element {
  const wanted = useRef(false);
  wanted.current ||= shown;
  const running = container.value;
  return (
    <div class="terminal-panel" hidden={!shown} {...tabPanel("Panels", "terminal")}>
      {running && wanted.current ? (
        <Lazy load={() => loadCode("The terminal", () => import("./Terminal.tsx"))}>
          {({ Terminal }) => <Terminal container={running} />}
        </Lazy>
      ) : (
        <p class="pending muted">The terminal opens once the WebContainer is running.</p>
      )}
    </div>
  );
}
