import { cpSync } from "node:fs";
import { join } from "node:path";
import { openSite } from "../scripts/drive/open-site.ts";
import { editor, openStage } from "../scripts/drive/workbench.ts";
import { lessonSource, readLesson } from "../src/course/lesson.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { courseSources } from "../src/site-build/preview.ts";
import { duration, medians, type Section, timed } from "./measure.ts";
import { course, newFolder, writeFiles } from "./workspaces.ts";

const targetMs = 2000;

/** An author's loop, on a copy of the course. */
export const preview: Section = async function* ({ rounds }) {
  const root = newFolder();
  for (const path of courseSources) {
    cpSync(join(packageRoot, path), join(root, path), { recursive: true });
  }
  const [longest] = course.stages
    .map(({ id }) => ({ id, lesson: readLesson(root, id) }))
    .sort((a, b) => b.lesson.length - a.lesson.length);
  const { id, lesson } = longest!;

  await using site = await openSite(["dev", "--course", root]);
  const page = await site.newPage();
  page.setDefaultTimeout(180_000);
  await openStage(page, id);
  let edits = 0;
  const [ms = NaN] = await medians(rounds, async () => {
    await editor(page).waitFor();
    const sentence = `This is edit number ${++edits}.`;
    return timed(() => {
      writeFiles(root, { [lessonSource(id)]: `${sentence}\n\n${lesson}` });
      return page.getByText(sentence).waitFor();
    });
  });
  yield {
    work: `\`npm run dev\`, save to page, ${id}`,
    ours: duration(ms),
    target: duration(targetMs),
    met: ms <= targetMs,
  };
};
