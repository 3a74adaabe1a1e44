import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { saves } from "../saves/store.ts";
import { chosenHost } from "../webcontainer/state.ts";
import { TerminalPanel } from "../webcontainer/TerminalPanel.tsx";
import type { Bench } from "./bench.ts";
import { Divider } from "./Divider.tsx";
import { narrowScreen } from "./editor/setup.ts";
import { type Onward, Results } from "./results/Results.tsx";
import { revealOutcome } from "./results/reveal.ts";
import { RunButtons, Verdict } from "./results/RunControls.tsx";
import type { Runner } from "./runner.ts";
import { tabPanel, Tabs } from "./Tabs.tsx";

interface Props {
  bench: Bench;
  runner: Runner;
  onward?: Onward;
  /** It is mounted when its tab is first shown. */
  tryIt?: JSX.Element;
  /** The page is for trying things, so that tab is open, and leaves the editor more room. */
  triesFirst?: boolean;
}

/** The lower part of the workbench: test results, or the playground. */
export function Panel({ bench, runner, onward, tryIt, triesFirst = false }: Props): JSX.Element {
  const selected = useSignal<string>(triesFirst ? "try" : "tests");
  const tried = useSignal(triesFirst);

  const results = useRef<HTMLDivElement>(null);
  const sizeSetting = `panel-height:${selected.value}`;
  // Until there are results to read, the editor needs the room more.
  const hasResults = runner.report.value ?? runner.noVerdict.value;
  const usualSize =
    { tests: hasResults ? 50 : 32, try: triesFirst && !narrowScreen.matches ? 60 : 72 }[
      selected.value
    ] ?? 50;
  const size = Number(saves.get("setting", sizeSetting) ?? usualSize);

  function select(key: string): void {
    selected.value = key;
    if (key === "try") tried.value = true;
  }

  function showRun(running: boolean): void {
    if (!running) return;
    // A run that typing started must not take the playground away.
    if (runner.requested.peek()) {
      select("tests");
      // On a phone the workbench is below the lesson, and may be only partly in view.
      results.current?.closest(".bench-frame")?.scrollIntoView({ block: "nearest" });
    }
    results.current?.scrollTo(0, 0);
  }
  // Subscribed to, because a run with nothing to do is over before the next frame.
  useEffect(() => runner.running.subscribe(showRun), [runner]);

  const settled = runner.running.value ? undefined : runner.report.value;
  useLayoutEffect(() => {
    if (settled && results.current) revealOutcome(results.current);
  }, [settled, selected.value]);

  useEffect(() => {
    function runOnShortcut(event: KeyboardEvent): void {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      if ((event.target as Element).closest(".try-it, dialog, a")) return;
      event.preventDefault();
      event.stopPropagation();
      void runner.run();
    }
    addEventListener("keydown", runOnShortcut, { capture: true });
    return () => removeEventListener("keydown", runOnShortcut, { capture: true });
  }, [runner]);

  const tabs = [{ key: "tests", label: "Tests" }];
  if (tryIt) tabs.push({ key: "try", label: "Try it" });
  const hasTerminal = chosenHost.value === "webcontainer";
  if (hasTerminal) tabs.push({ key: "terminal", label: "Terminal" });
  else if (selected.value === "terminal") select("tests");

  return (
    <>
      <Divider
        size={size}
        onResize={(to) => to !== size && saves.set("setting", sizeSetting, to)}
      />
      <div class="panel" style={{ height: `${size}%` }}>
        <div class="panel-bar">
          <Tabs name="Panels" tabs={tabs} selected={selected.value} onSelect={select} />
          <RunButtons runner={runner} />
        </div>
        <div class="tests" hidden={selected.value !== "tests"} {...tabPanel("Panels", "tests")}>
          <Verdict runner={runner} />
          <div ref={results} class="results">
            <Results bench={bench} runner={runner} onward={onward} />
          </div>
        </div>
        {tried.value && tryIt && (
          <div class="try-it" hidden={selected.value !== "try"} {...tabPanel("Panels", "try")}>
            {tryIt}
          </div>
        )}
        {hasTerminal && <TerminalPanel shown={selected.value === "terminal"} />}
      </div>
    </>
  );
}
