import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../../components/Icon.tsx";
import { saves } from "../../saves/store.ts";
import type { Runner } from "../runner.ts";

const shortcut = /Mac|iP/.test(navigator.platform) ? "⌘ ↵" : "Ctrl ↵";

export function RunButtons({ runner }: { runner: Runner }): JSX.Element {
  const runButton = useRef<HTMLButtonElement>(null);
  function stop(): void {
    runner.stop();
    runButton.current?.focus();
  }
  return (
    <div class="run-buttons">
      {runner.running.value && (
        <button class="button" onClick={stop}>
          <Icon name="stop" />
          Stop
        </button>
      )}
      <button
        ref={runButton}
        class="button primary"
        aria-keyshortcuts="Control+Enter Meta+Enter"
        onClick={runner.run}
      >
        <Icon name="play" />
        Run tests
        <kbd class="wide-only" aria-hidden="true" data-keys={shortcut} />
      </button>
    </div>
  );
}

export function Verdict({ runner }: { runner: Runner }): JSX.Element {
  const running = runner.running.value;
  const edited = !running && runner.outdated.value;
  // A failure is still of use while it is being mended. A pass of other code is not.
  const lapsed = edited && runner.report.value?.status === "passed";
  const report = lapsed ? undefined : runner.report.value;
  const settled = running ? undefined : report;
  const firstFailure = settled?.tests.find(({ status }) => status === "failed");

  function headline(): string {
    if (running) return "Running…";
    if (report) return `${report.passed} of ${report.total} passed`;
    if (runner.noVerdict.value) return "No verdict";
    return lapsed ? "Edited since" : "Not run yet";
  }

  return (
    <div class="verdict" data-status={settled?.status}>
      <p role="status">{headline()}</p>
      <span class="visually-hidden" aria-live="polite">
        {firstFailure && `First failure: ${firstFailure.name}`}
      </span>
      <div class="meter" aria-hidden="true">
        {report?.tests.map(({ status }) => (
          <i class={status} />
        ))}
      </div>
      {settled && edited && <span class="chip warn">Edited since</span>}
      <label>
        <input
          type="checkbox"
          checked={saves.get("setting", "run-on-pause") === true}
          onChange={({ currentTarget }) =>
            saves.set("setting", "run-on-pause", currentTarget.checked)
          }
        />
        Run as I type
      </label>
    </div>
  );
}
