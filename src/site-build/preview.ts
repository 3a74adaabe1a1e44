import { rmSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { AstroIntegration } from "astro";
import { watch } from "chokidar";
import pLimit from "p-limit";
import type { Stage } from "../course/course.ts";
import { lessonSource, readTasks } from "../course/lesson.ts";
import { loadCourse } from "../course/load.ts";
import { isIgnored } from "../grading/hand-in/entry.ts";
import { type Build, startBuild } from "./build.ts";
import { copyLesson, writeCourseData } from "./data.ts";
import { astroConfig } from "./pages.ts";
import { type SiteOptions, stepsBeforePages } from "./site.ts";

export const courseSources = ["course.json", "stages", "solutions", "tests/stages", "media"];

/** Pages read these as they are drawn, so a reload is all that they need. */
const readByPages = /^media\/|^stages\/[^/]+\/examples\//;

/** Gives a function that brings `build.work` up to date with one changed file of the course. */
function createUpdater(build: Build): (path: string) => Promise<void> {
  const titlesOf = ({ id }: Stage): string =>
    JSON.stringify(readTasks(build.root, id).map(({ number, title }) => [number, title]));
  const titles = new Map(build.course.stages.map((stage) => [stage.id, titlesOf(stage)]));

  return async (path) => {
    const stage = build.course.stages.find(({ id }) => path === lessonSource(id));
    if (stage) {
      const latest = titlesOf(stage);
      await copyLesson(build, stage);
      // The workbench's data is slow to make, and takes only the tasks' titles from a lesson.
      if (latest === titles.get(stage.id)) return;
      titles.set(stage.id, latest);
    }
    build.course = loadCourse(build.root);
    await writeCourseData(build);
  };
}

function followCourse(build: Build): AstroIntegration {
  const update = createUpdater(build);
  const inTurn = pLimit(1);
  return {
    name: "follow-course",
    hooks: {
      "astro:server:setup"({ server }) {
        async function onChange(path: string): Promise<void> {
          if (readByPages.test(path)) return server.hot.send({ type: "full-reload" });
          try {
            // Astro sees what this writes, and reloads the page.
            await update(path);
          } catch (error) {
            const { message } = error as Error;
            console.error(message);
            server.hot.send({ type: "error", err: { message, stack: "" } });
          }
        }
        watch(courseSources, {
          cwd: build.root,
          ignoreInitial: true,
          ignored: (file) => isIgnored(relative(build.root, file).replaceAll(sep, "/")),
          // An editor may empty a file before it writes it.
          awaitWriteFinish: { stabilityThreshold: 50, pollInterval: 10 },
        }).on("all", (_event, path) => inTurn(onChange, path.replaceAll(sep, "/")));
      },
    },
  };
}

/** Serves the pages from Astro's dev server until the process ends. Resolves to the address. */
export async function startPreview({
  root,
  course,
  port,
  onStep,
}: Pick<SiteOptions, "root" | "course" | "onStep"> & { port: number }): Promise<string> {
  const build = await startBuild({ root, course, base: "/" });
  process.on("exit", () => rmSync(build.work, { recursive: true, force: true }));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit());

  for (const [title, run] of stepsBeforePages) {
    onStep?.(title);
    await run(build);
  }
  // Astro would otherwise ask a registry for its latest version.
  process.env.ASTRO_DISABLE_UPDATE_CHECK = "true";
  const config = await astroConfig(build);
  const astro = await import("astro");
  const { address } = await astro.dev({
    ...config,
    integrations: [...config.integrations!, followCourse(build)],
    server: { host: "127.0.0.1", port },
    devToolbar: { enabled: false },
    vite: {
      ...config.vite,
      // Anywhere else, Preact's plugin would compile every bundled package again.
      cacheDir: join(build.work, "node_modules", ".vite"),
      // The search for packages to bundle would take the site's JSX for React's.
      optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
    },
  });
  return `http://127.0.0.1:${address.port}/`;
}
