// What the pages of release 1.0.0 stored and downloaded, for a made-up learner, opens whole.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import type { Files } from "../../src/course/course.ts";
import { writeFiles } from "../support/hand-ins.ts";
import {
  button,
  chooseFromMenu,
  chooseZip,
  course,
  downloadedZip,
  eventually,
  firstFile,
  firstStage,
  importZip,
  openStage,
  progressLabel,
  savedFiles,
  scratchFolder,
  shownCode,
  useSite,
  workshop,
} from "./support/index.ts";

const site = useSite({ types: false });
const fixture = (name: string) =>
  fileURLToPath(new URL(`../fixtures/release-1.0.0/browser/${name}`, import.meta.url));

const stored = JSON.parse(readFileSync(fixture("storage.json"), "utf8"));
const handIn = readFileSync(fixture("hand-in.zip"));
const zipped = unzipSync(handIn);
const ownPaths = [...Object.keys(course.starters), "src/notes.ts"].filter((path) => path in zipped);
const work: Files = Object.fromEntries(ownPaths.map((path) => [path, strFromU8(zipped[path]!)]));

async function returningLearner(places = stored) {
  const origins = [{ origin: new URL(site.url()).origin, ...places }];
  const page = await site.newPage({ storageState: { cookies: [], origins } });
  await openStage(page, firstStage.id);
  return page;
}

test.for([
  { name: "both places", places: stored },
  { name: "IndexedDB alone", places: { ...stored, localStorage: [] } },
])("saves in $name keep their files, passes, settings and backups", async ({ places }) => {
  const page = await returningLearner(places);
  for (const { id } of course.stages.filter(({ files }) => ownPaths.includes(files[0])))
    await eventually(() => progressLabel(page, id)).toBe("Passed");
  expect(await page.getByLabel("Run as I type").isChecked()).toBe(true);
  expect(await savedFiles(page)).toMatchObject(work);

  await chooseFromMenu(page, "Backups");
  await page.locator("dialog li", { hasText: "Before resetting" }).getByRole("button").click();
  expect(await shownCode(page)).toBe("// A first attempt: café ☕");
});

test("saves download as a workspace of today, in which the work passes", async () => {
  const page = await returningLearner();
  const { files } = await downloadedZip(page, () => chooseFromMenu(page, "Download the workspace"));
  expect(files).toMatchObject(work);
  const folder = writeFiles(scratchFolder(), files);
  expect((await workshop("update", folder)).stdout).toContain("is up to date");
  expect((await workshop("grade", folder, "--stage", "1")).stdout).toContain("1 of 1 stage");
});

test("a download's untouched starters replace nothing, even once the course's have changed", async () => {
  const page = await returningLearner();
  const revised = Object.entries(course.starters).map(([path, text]) => [path, `// New\n${text}`]);
  const json = { ...course, starters: Object.fromEntries(revised) };
  await page.route("**/data/course.*", (route) => route.fulfill({ json }));
  await chooseZip(page, readFileSync(fixture("first-stage-only.zip")));
  await page.getByText("This zip has no work that is not already here.").waitFor();
  await page.getByText(`Your work on ${ownPaths.length - 2} files stays`).waitFor();
});

test("a download imports whole", async () => {
  const page = await site.newPage();
  await openStage(page, firstStage.id);
  await chooseZip(page, readFileSync(fixture("first-stage-only.zip")));
  await button(page, "Import 1 file").click();
  await eventually(() => progressLabel(page, firstStage.id)).toMatch(/^(Passed|\d+ of \d+ tests)$/);
  expect((await savedFiles(page))[firstFile]).toBe(work[firstFile]);

  await importZip(page, handIn);
  expect(await savedFiles(page)).toMatchObject(work);
});

test("a certificate's hash is still that of its hand-in", async () => {
  // The tests may have become stricter since, and a stage that fails is an exit code of 1.
  const grading = workshop("grade", fixture("hand-in.zip"), "--stage", "1", "--json");
  const { stdout } = await grading.catch((failure: { stdout: string }) => failure);
  const { codeHash } = JSON.parse(stdout);
  expect(readFileSync(fixture("certificate.html"), "utf8")).toContain(`<code>${codeHash}</code>`);
});
