import { rm } from "node:fs/promises";
import type { Course } from "../course/course.ts";
import { copyDemos, copyPublicFiles, copyRuntime } from "./assets.ts";
import { type Build, startBuild } from "./build.ts";
import { compressSite } from "./compress.ts";
import { writeCourseData } from "./data.ts";
import { writeHostHeaders } from "./headers.ts";
import { writeNotices } from "./notices.ts";
import { prepareOffline } from "./offline.ts";
import { checkOutFolder, publish } from "./out-folder.ts";
import { renderPages } from "./pages.ts";
import { indexPages } from "./search.ts";
import { addSlides } from "./slides.ts";
import { copyTypes } from "./types.ts";
import { describeHosts } from "./webcontainer/describe.ts";

type Step = [title: string, run: (build: Build) => Promise<void>];

/** These fill `build.work` with what the pages import and fetch. */
export const stepsBeforePages: Step[] = [
  ["Copying the site's own files", copyPublicFiles],
  ["Copying the test runtime", copyRuntime],
  ["Describing the hosts", describeHosts],
  ["Collecting the course's files", writeCourseData],
  ["Copying the demos", copyDemos],
  ["Collecting the types", copyTypes],
];

const steps: Step[] = [
  ...stepsBeforePages,
  ["Rendering the pages", renderPages],
  ["Building the slides", addSlides],
  ["Indexing the pages for search", indexPages],
  ["Writing the third-party notices", writeNotices],
  ["Listing the files for offline use", prepareOffline],
  ["Writing headers for static hosts", writeHostHeaders],
  ["Compressing", compressSite],
];

export interface SiteOptions {
  /** The folder that holds course.json. */
  root: string;
  course: Course;
  /** Starts and ends with a slash. */
  base: string;
  out: string;
  webContainerKey?: string;
  onStep?: (title: string) => void;
}

/** Builds the static site. `out` is left as it was unless every step succeeds. */
export async function buildSite({ out, onStep, ...given }: SiteOptions): Promise<void> {
  checkOutFolder(out);
  const build = await startBuild(given);
  try {
    for (const [title, run] of steps) {
      onStep?.(title);
      await run(build);
    }
    await publish(build, out);
  } finally {
    await rm(build.work, { recursive: true, force: true });
  }
}
