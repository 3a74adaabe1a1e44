import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../components/Icon.tsx";
import { loadCode } from "../lib/loading.ts";
import { editedFiles } from "../saves/files.ts";
import { filesChange, replace } from "../workbench/actions.ts";
import type { Bench } from "../workbench/bench.ts";
import { BackupsDialog } from "../workbench/dialogs/BackupsDialog.tsx";
import { type FileList, FilesDialog } from "../workbench/dialogs/FilesDialog.tsx";
import { ImportDialog, type OpenZip } from "../workbench/import/ImportDialog.tsx";
import { MoreMenu } from "../workbench/MoreMenu.tsx";
import { isCode, projectPathProblem } from "./paths.ts";

const openZip: OpenZip = async (zip, props) => {
  const { previewProject } = await loadCode("The zip reader", () => import("./project-zip.tsx"));
  return previewProject(zip, props);
};

function fileList({ learnerFiles }: Bench): FileList {
  const paths = Object.keys(learnerFiles.value).sort();
  return {
    groups: [
      ["Source", paths.filter((path) => path.startsWith("src/"))],
      ["Tests", paths.filter((path) => path.startsWith("tests/"))],
      ["Set-up, used once you download", paths.filter((path) => !isCode(path))],
    ],
    movable: paths.filter(isCode),
    newFile: { label: "Path of a new file", path: "src/mastra/tools/my-tool.ts" },
    pathProblem: projectPathProblem,
  };
}

function startOver(bench: Bench): void {
  replace(bench, "Before starting over", "The project is as it was at the start.", {
    files: filesChange(bench, Object.keys(editedFiles()), {}),
    progress: {},
  });
}

export function Toolbar({ bench }: { bench: Bench }): JSX.Element {
  const dialog = useSignal<"files" | "backups" | "import" | undefined>(undefined);
  const shared = { bench, onClose: () => (dialog.value = undefined) };
  return (
    <div class="toolbar">
      <button class="button quiet small" onClick={() => (dialog.value = "files")}>
        <Icon name="folder" />
        Files
      </button>
      <button class="button quiet small" onClick={() => bench.attempt(bench.download)}>
        <Icon name="download" />
        Download
      </button>
      <MoreMenu
        items={[
          ["Backups", () => (dialog.value = "backups")],
          ["Import a zip", () => (dialog.value = "import")],
          ["Start over", () => startOver(bench)],
        ]}
      />

      {dialog.value === "files" && <FilesDialog {...shared} list={fileList(bench)} />}
      {dialog.value === "backups" && <BackupsDialog {...shared} />}
      {dialog.value === "import" && (
        <ImportDialog {...shared} hint="one of your project's folder" openZip={openZip} />
      )}
    </div>
  );
}
