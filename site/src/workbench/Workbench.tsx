import type { JSX } from "preact";
import type { StageData, StagePaths } from "#engine/build";
import { checkImported } from "../judging/imported.ts";
import { fetchData } from "../lib/course-data.ts";
import { ignoreStrayDoubleClicks } from "../lib/double-clicks.ts";
import { moveAsideFor } from "../saves/files.ts";
import { showProgressInPage } from "../saves/progress.ts";
import { checkPersistence } from "../saves/safekeeping.ts";
import { saves } from "../saves/store.ts";
import { type Bench, createBench } from "./bench.ts";
import { Editor, FileTabs } from "./editor/Editor.tsx";
import { Lazy } from "./Lazy.tsx";
import { Notices } from "./notices/Notices.tsx";
import { Panel } from "./Panel.tsx";
import { linkLesson } from "./lesson-links.ts";
import type { Onward } from "./results/Results.tsx";
import { createRunner, type Runner } from "./runner.ts";
import { Toolbar } from "./Toolbar.tsx";
import "./workbench.css";
import "./results/results.css";
import "./dialogs/dialogs.css";

async function start(paths: StagePaths): Promise<{ bench: Bench; runner: Runner }> {
  const [data] = await Promise.all([fetchData<StageData>(paths.data), saves.open()]);
  moveAsideFor(data.given);
  const bench = createBench(data);
  showProgressInPage();
  linkLesson(bench);
  ignoreStrayDoubleClicks();
  checkPersistence();
  void checkImported();
  return { bench, runner: createRunner(bench) };
}

export function Workbench({ paths, onward }: { paths: StagePaths; onward: Onward }): JSX.Element {
  return (
    <Lazy load={() => start(paths)}>
      {({ bench, runner }) => (
        <div class="bench">
          <div class="file-bar">
            <FileTabs bench={bench} />
            <Toolbar bench={bench} />
          </div>
          <Notices bench={bench} />
          <Editor bench={bench} />
          <Panel bench={bench} runner={runner} onward={onward} playgroundPath={paths.playground} />
        </div>
      )}
    </Lazy>
  );
}
