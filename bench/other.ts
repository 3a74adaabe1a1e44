// Work that has no target, timed so that nothing is far out of line.
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { openSite, openSolved } from "../scripts/drive/open-site.ts";
import { findStage } from "../src/course/course.ts";
import { listFiles, loadCourse, readCourseFile } from "../src/course/load.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { imageFolder } from "../src/hosts/node/images.ts";
import { runSample, showPlayground } from "../scripts/drive/playground.ts";
import { editor } from "../scripts/drive/workbench.ts";
import { type Section, timed, timeRow } from "./measure.ts";
import { timeWorkshop } from "./processes.ts";
import { course, learnerFiles, newFolder, newWorkspace, writeFiles } from "./workspaces.ts";

/** The tiny course's first stage, many times over, each with a file of its own. */
function longCourse(length: number): string {
  const tiny = join(packageRoot, "tests/fixtures/tiny-course");
  const { manifest } = loadCourse(tiny);
  const [part] = manifest.parts;
  const root = newFolder();
  cpSync(tiny, root, { recursive: true });
  const stages = Array.from({ length }, (_, index) => {
    const rename = (text: string): string =>
      text.replaceAll("01-add", `stage-${index}`).replaceAll("src/add.ts", `src/add-${index}.ts`);
    for (const path of listFiles(tiny).filter((path) => rename(path) !== path)) {
      writeFiles(root, { [rename(path)]: rename(readCourseFile(tiny, path)) });
    }
    return JSON.parse(rename(JSON.stringify(part?.stages[0])));
  });
  const parts = [{ ...part, stages }];
  return writeFiles(root, { "course.json": JSON.stringify({ ...manifest, parts }) });
}

function workspaceWithLongFile(lines: number): string {
  const files = learnerFiles();
  const [path = ""] = findStage(course, 1).files;
  for (let index = 0; index < lines; index++) {
    files[path] +=
      `export const longer${index} = (text: string): boolean => text.length > ${index};\n`;
  }
  return newWorkspace(files);
}

const inThePage: Section = async function* ({ rounds }) {
  await using site = await openSite();
  const page = await site.newPage();
  await openSolved(page, findStage(course, 6));
  const typesSay = (text: RegExp): Promise<void> =>
    page.locator(".types-status").getByText(text).waitFor();
  yield timeRow("Editor, first type check of stage 06", 1, () =>
    timed(() =>
      editor(page)
        .press("ControlOrMeta+End")
        .then(() => typesSay(/^No type errors/)),
    ),
  );
  let mistakes = 0;
  yield timeRow("Editor, keystroke to type error, stage 06", rounds, () =>
    timed(async () => {
      await page.keyboard.insertText(`\nexport const mistake${++mistakes}: number = "";`);
      await typesSay(new RegExp(`^${mistakes} type error`));
    }),
  );

  await showPlayground(page);
  yield timeRow("Playground, complaint to meme, stage 06", rounds, () =>
    timed(() => runSample(page, "Wi-Fi")),
  );
};

export const other: Section = async function* (settings) {
  const { rounds } = settings;
  yield* inThePage(settings);
  const time = (work: string, args: () => string[], times = rounds): ReturnType<typeof timeRow> =>
    timeRow(work, times, () => timeWorkshop(args()));

  yield time("`init`, with its checkpoints", () => ["init", newFolder()]);
  yield time("`build`, with warm caches", () => ["build", "--out", newFolder()], 1);
  const withoutImages = (): string[] => {
    rmSync(imageFolder(), { recursive: true, force: true });
    return ["grade", newWorkspace()];
  };
  yield time("The first `grade`, which makes the images", withoutImages, 1);
  const long = workspaceWithLongFile(5000);
  yield time("`grade --stage 1`, a 5,000-line file", () => ["grade", long, "--stage", "1"]);

  const root = longCourse(200);
  const inLong = ["--course", root];
  yield time("`grade`, a 200-stage course", () => ["grade", join(root, "solutions"), ...inLong]);
  yield time("`init`, a 200-stage course", () => ["init", newFolder(), ...inLong]);
  yield time("`build`, a 200-stage course", () => ["build", "--out", newFolder(), ...inLong], 1);
};
