import type { JSX } from "preact";
import type { ProjectData, ProjectPaths } from "#engine/build";
import { fetchData } from "../lib/course-data.ts";
import { ignoreStrayDoubleClicks } from "../lib/double-clicks.ts";
import { checkPersistence } from "../saves/safekeeping.ts";
import { saves } from "../saves/store.ts";
import { chooseHost, chosenHost } from "../webcontainer/state.ts";
import type { Bench } from "../workbench/bench.ts";
import { Lazy } from "../workbench/Lazy.tsx";
import { Panel } from "../workbench/Panel.tsx";
import type { Runner } from "../workbench/runner.ts";
import { Shell } from "../workbench/Shell.tsx";
import { createProjectBench } from "./bench.ts";
import { createProjectRunner } from "./runner.ts";
import { Toolbar } from "./Toolbar.tsx";
import { TryIt } from "./TryIt.tsx";

/** Makes each of the lesson's file names lead to its place in the editor. */
function linkLesson(bench: Bench): void {
  for (const link of document.querySelectorAll<HTMLElement>("[data-file]")) {
    const { file = "", at = "" } = link.dataset;
    link.addEventListener("click", () => {
      const lines = bench.textOf(file)?.split("\n");
      const line = Math.max(1, (lines?.findIndex((text) => text.includes(at)) ?? 0) + 1);
      if (lines) bench.showLocation({ file, line });
      else bench.message.value = { text: `Your project no longer has ${file}.` };
    });
  }
}

async function start(paths: ProjectPaths): Promise<{ bench: Bench; runner: Runner }> {
  const [project] = await Promise.all([fetchData<ProjectData>(paths.data), saves.open()]);
  // A site may start in a WebContainer, which holds the course's workspace.
  if (chosenHost.value !== "worker") chooseHost("worker");
  const bench = createProjectBench(project, paths);
  linkLesson(bench);
  ignoreStrayDoubleClicks();
  checkPersistence();
  return { bench, runner: createProjectRunner(bench) };
}

export function Project({ paths }: { paths: ProjectPaths }): JSX.Element {
  return (
    <Lazy load={() => start(paths)}>
      {({ bench, runner }) => (
        <Shell bench={bench} toolbar={<Toolbar bench={bench} />}>
          <Panel
            bench={bench}
            runner={runner}
            tryIt={<TryIt bench={bench} modelsPath={paths.models} />}
            triesFirst
          />
        </Shell>
      )}
    </Lazy>
  );
}
