import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { remark } from "remark";
import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { lessonPath, workspaceFiles } from "../../../src/course/course.ts";
import { findAll } from "../../../src/course/lesson.ts";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { lessonFiles } from "../../../src/workspace/lessons/files.ts";
import { editedCourse, tinyCourse } from "../../support/tiny-course.ts";

function markdownOf(lesson) {
  const root = editedCourse({ "stages/01-add/lesson.mdx": lesson });
  return lessonFiles(root, tinyCourse)["lessons/01-add.md"];
}

describe("a lesson as Markdown", () => {
  it("folds each hint, with its code, after the task and its test command", () => {
    expect(markdownOf((lesson) => lesson)).toMatch(
      /Task 1: Add\n\nReturn the sum\.\n\nTest it: `npx vitest run 01-add -t "Task 1:"`\n\n<details>\n<summary>Hint 1 of 3<\/summary>\n\nThere is an operator for this\.\n\n<\/details>[^]*Hint 3 of 3<\/summary>\n\n```ts\nreturn left \+ right;\n```\n\n<\/details>/,
    );
  });

  it("has the workspace's steps, and neither the page's nor the author's comments", () => {
    const text = markdownOf(
      "<InPage>Press it.</InPage>\n\n{/* Reword. */}\n\n<InWorkspace>Type it.</InWorkspace>",
    );
    expect(text).toContain("\n\nType it.\n\n");
    expect(text).not.toMatch(/Press it|Reword|InWorkspace/);
  });

  it("quotes a callout, and keeps its title as text", () => {
    expect(markdownOf('<Callout kind="warning" title="<b> *a*">Mind it.</Callout>')).toContain(
      "> **Warning: \\<b> \\*a\\***\n>\n> Mind it.",
    );
  });

  it("links to other lessons' files, and to no page that is not there", () => {
    const links = "[a](../02-greet/#task-1) [b](https://example.com/) [c](../../room/)";
    expect(markdownOf(links)).toContain("[a](02-greet.md#task-1) [b](https://example.com/) c\n");
  });
});

describe("this course's lessons", () => {
  const course = loadCourse(packageRoot);
  const files = { ...workspaceFiles(course, course.starters), ...lessonFiles(packageRoot, course) };

  it.each([...course.stages, ...course.manifest.reference])(
    "$id points only to what a workspace holds",
    (stage) => {
      const tree = remark().parse(files[lessonPath(stage)]);
      const targets = [...findAll(tree, "link"), ...findAll(tree, "image")]
        .filter(({ url }) => !URL.canParse(url))
        .map(({ url }) => posix.join("lessons", url.split("#")[0]));
      const named = findAll(tree, "inlineCode")
        .map(({ value }) => value)
        .filter((value) => /^(src|lessons|workshop|tests)\/\S+\.\w+$/.test(value));
      if (stage.figure)
        expect(targets).toContain(`lessons/figures/${posix.basename(stage.figure)}`);
      expect([...targets, ...named].filter((path) => !(path in files))).toEqual([]);
    },
  );

  const docs = join(packageRoot, "node_modules/@mastra/core/dist/docs/references");
  const names = readdirSync(docs);
  const text = names.map((name) => readFileSync(join(docs, name), "utf8")).join("");
  /** Mastra's bundled docs hold the page, or link to it. */
  const isKnown = (path) =>
    names.includes(`${path.replaceAll("/", "-")}.md`) || text.includes(`mastra.ai/${path})`);
  const usesMastra = (stage) =>
    stage.files.some((path) => course.solutions[path].includes('"@mastra/'));

  it.each([...course.stages.filter(usesMastra), ...course.manifest.reference])(
    "$id links to pages of Mastra's docs that exist",
    (page) => {
      const paths = files[lessonPath(page)].match(/(?<=\(https:\/\/mastra\.ai\/)[^)#]+/g) ?? [];
      expect(paths).not.toEqual([]);
      expect(paths.filter((path) => !isKnown(path))).toEqual([]);
    },
  );

  it("has figures that are whole SVG files", async () => {
    for (const path of Object.keys(files).filter((path) => path.startsWith("lessons/figures/"))) {
      expect((await sharp(Buffer.from(files[path])).metadata()).format, path).toBe("svg");
    }
  });
});
