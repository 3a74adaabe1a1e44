import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../components/Icon.tsx";
import { loadWholeCourse } from "../lib/course-data.ts";
import { loadCode } from "../lib/loading.ts";
import { HostDialog } from "../webcontainer/HostDialog.tsx";
import { resetStage, takeSolution } from "./actions.ts";
import type { Bench } from "./bench.ts";
import { catchUp, stagesBehind } from "./catch-up.ts";
import { CompareDialog } from "./dialogs/CompareDialog.tsx";
import { type FileList, FilesDialog } from "./dialogs/FilesDialog.tsx";
import { BackupsDialog } from "./dialogs/BackupsDialog.tsx";
import { helperPathProblem } from "./helper-path.ts";
import { ImportDialog, type OpenZip } from "./import/ImportDialog.tsx";
import { MoreMenu } from "./MoreMenu.tsx";

const openZip: OpenZip = async (zip, props) => {
  const [course, { previewWorkspace }] = await Promise.all([
    loadWholeCourse(),
    loadCode("The zip reader", () => import("./import/workspace-zip.tsx")),
  ]);
  return previewWorkspace(course, zip, props);
};

function fileList({ data, helpers }: Bench): FileList {
  const { stage, earlier, given, tests } = data;
  return {
    groups: [
      ["Yours, in this stage", stage.files],
      ["Your helper files", helpers.value],
      ["Yours, from earlier stages", earlier.flatMap(({ files }) => files)],
      ["Given, read-only", Object.keys(given).sort()],
      ["Tests, read-only", Object.keys(tests).sort()],
    ],
    movable: helpers.value,
    newFile: {
      label: "Path of a new helper file",
      path: stage.files[0]!.replace(/[^/]+$/, "helpers.ts"),
    },
    pathProblem: helperPathProblem,
  };
}

export function Toolbar({ bench }: { bench: Bench }): JSX.Element {
  const dialog = useSignal<"files" | "solution" | "backups" | "import" | "host" | undefined>(
    undefined,
  );
  const shared = { bench, onClose: () => (dialog.value = undefined) };
  const items: [string, () => unknown][] = [
    ["Reset this stage", () => resetStage(bench)],
    ["Backups", () => (dialog.value = "backups")],
    ["Download the workspace", () => bench.attempt(bench.download)],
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

      {dialog.value === "files" && <FilesDialog {...shared} list={fileList(bench)} />}
      {dialog.value === "backups" && <BackupsDialog {...shared} />}
      {dialog.value === "import" && (
        <ImportDialog {...shared} hint="one of your local workspace" openZip={openZip} />
      )}
      {dialog.value === "host" && <HostDialog onClose={shared.onClose} />}
      {dialog.value === "solution" && (
        <CompareDialog
          {...shared}
          title="The solution"
          paths={bench.data.stage.files}
          load={async () => bench.data.solutions}
          take={{ label: "Take the solution", act: (files) => takeSolution(bench, files) }}
        />
      )}
    </div>
  );
}
