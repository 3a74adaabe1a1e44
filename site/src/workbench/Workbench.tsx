import type { JSX } from "preact";
import type { StageData, StagePaths } from "#engine/build";
import { checkImported } from "../judging/imported.ts";
import { fetchData, loadWholeCourse } from "../lib/course-data.ts";
import { ignoreStrayDoubleClicks } from "../lib/double-clicks.ts";
import { downloadWorkspace } from "../saves/download.ts";
import { moveAsideFor } from "../saves/files.ts";
import { showProgressInPage } from "../saves/progress.ts";
import { checkPersistence } from "../saves/safekeeping.ts";
import { saves } from "../saves/store.ts";
import { type Bench, createBench } from "./bench.ts";
import { Lazy } from "./Lazy.tsx";
import { Panel } from "./Panel.tsx";
import { linkLesson } from "./lesson-links.ts";
import type { Onward } from "./results/Results.tsx";
import { createRunner, type Runner, stageJudging } from "./runner.ts";
import { Shell } from "./Shell.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { TryIt } from "./TryIt.tsx";

async function start(paths: StagePaths): Promise<{ bench: Bench; runner: Runner }> {
  const [data] = await Promise.all([fetchData<StageData>(paths.data), saves.open()]);
  moveAsideFor(data.given);
  const bench = createBench(data, { loadAll: loadWholeCourse, download: downloadWorkspace });
  showProgressInPage();
  linkLesson(bench);
  ignoreStrayDoubleClicks();
  checkPersistence();
  void checkImported();
  return { bench, runner: createRunner(bench, stageJudging) };
}

export function Workbench({ paths, onward }: { paths: StagePaths; onward: Onward }): JSX.Element {
  return (
    <Lazy load={() => start(paths)}>
      {({ bench, runner }) => (
        <Shell bench={bench} toolbar={<Toolbar bench={bench} />}>
          <Panel
            bench={bench}
            runner={runner}
            onward={onward}
            tryIt={paths.playground ? <TryIt bench={bench} path={paths.playground} /> : undefined}
          />
        </Shell>
      )}
    </Lazy>
  );
}
