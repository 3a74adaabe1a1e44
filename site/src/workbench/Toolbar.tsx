import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../components/Icon.tsx";
import { loadWholeCourse } from "../lib/course-data.ts";
import { downloadWorkspace } from "../saves/download.ts";
import { HostDialog } from "../webcontainer/HostDialog.tsx";
import { resetStage, takeSolution } from "./actions.ts";
import type { Bench } from "./bench.ts";
import { catchUp, stagesBehind } from "./catch-up.ts";
import { CompareDialog } from "./dialogs/CompareDialog.tsx";
import { FilesDialog } from "./dialogs/FilesDialog.tsx";
import { BackupsDialog } from "./dialogs/BackupsDialog.tsx";
import { ImportDialog } from "./import/ImportDialog.tsx";

function MoreMenu({ items }: { items: [label: string, act: () => unknown][] }): JSX.Element {
  const menu = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    function closeFromOutside({ target }: Event): void {
      if (!menu.current?.contains(target as Node)) menu.current?.removeAttribute("open");
    }
    const listening = new AbortController();
    addEventListener("pointerdown", closeFromOutside, { signal: listening.signal });
    addEventListener("focusin", closeFromOutside, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  function close(): void {
    menu.current?.removeAttribute("open");
    menu.current?.querySelector("summary")?.focus();
  }

  return (
    <details ref={menu} class="menu" onKeyDown={({ key }) => key === "Escape" && close()}>
      <summary class="button quiet small">
        More
        <Icon name="more" />
      </summary>
      <div onClickCapture={close}>
        {items.map(([label, act]) => (
          <button key={label} class="button quiet" onClick={act}>
            {label}
          </button>
        ))}
      </div>
    </details>
  );
}

export function Toolbar({ bench }: { bench: Bench }): JSX.Element {
  const dialog = useSignal<"files" | "solution" | "backups" | "import" | "host" | undefined>(
    undefined,
  );
  const shared = { bench, onClose: () => (dialog.value = undefined) };
  const items: [string, () => unknown][] = [
    ["Reset this stage", () => resetStage(bench)],
    ["Backups", () => (dialog.value = "backups")],
    ["Download the workspace", () => bench.attempt(downloadWorkspace)],
    ["Import a zip", () => (dialog.value = "import")],
    ["Choose where tests run", () => (dialog.value = "host")],
  ];
  if (stagesBehind(bench).length > 0) {
    items.unshift(["Catch up", () => bench.attempt(() => catchUp(bench))]);
  }

  return (
    <div class="toolbar">
      <button class="button quiet small" onClick={() => (dialog.value = "files")}>
        <Icon name="folder" />
        Files
      </button>
      <button class="button quiet small" onClick={() => (dialog.value = "solution")}>
        <Icon name="compare" />
        Solution
      </button>
      <MoreMenu items={items} />

      {dialog.value === "files" && <FilesDialog {...shared} />}
      {dialog.value === "backups" && <BackupsDialog {...shared} />}
      {dialog.value === "import" && <ImportDialog {...shared} />}
      {dialog.value === "host" && <HostDialog onClose={shared.onClose} />}
      {dialog.value === "solution" && (
        <CompareDialog
          {...shared}
          title="The solution"
          paths={bench.data.stage.files}
          load={async () => (await loadWholeCourse()).solutions}
          take={{ label: "Take the solution", act: (files) => takeSolution(bench, files) }}
        />
      )}
    </div>
  );
}
