import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { readTasks, writeMarkdown } from "../../../src/course/lesson.ts";
import { readSnippet } from "../../../src/course/snippet.ts";
import { hintsText } from "../../../src/workspace/hint-text.ts";
import { editedCourse, tinyCourse, tinyRoot } from "../../support/tiny-course.ts";

const tasksOf = (lesson) =>
  readTasks(editedCourse({ "stages/01-add/lesson.mdx": lesson }), "01-add");

const plain = (tasks) =>
  tasks.map(({ number, title, hints }) => [
    number,
    title,
    hints.map((hint) => writeMarkdown(hint).trim()),
  ]);

describe("a snippet", () => {
  it("quotes the whole statement that it starts", () => {
    const code = readSnippet(tinyRoot, { file: "solutions/src/greet.ts", from: "function greet" });
    expect(code).toMatch(/^export function greet.*\n.*of you`;\n}$/);
  });

  it("is refused when its text has gone", () => {
    const snippet = { file: "solutions/src/add.ts", from: "subtract" };
    expect(() => readSnippet(tinyRoot, snippet)).toThrow('no line with "subtract"');
  });
});

describe("a lesson's tasks", () => {
  it("have their hints in order, with the code written out", () => {
    expect(plain(readTasks(tinyRoot, "01-add"))[0]).toEqual([
      1,
      "Add",
      [
        "There is an operator for this.",
        "It is the plus sign.",
        "```ts\nreturn left + right;\n```",
      ],
    ]);
  });

  it("are not found in code or in comments", () => {
    const lesson = [
      '```mdx\n<Task number="8" title="Quoted"></Task>\n```',
      '{/* <Task number="9" title="Old"></Task> */}',
      '<Task number="1" title="Real">\n\nWrite `<Hint>a</Hint>`.\n\n<Hint>End with `</Hint>`.</Hint>\n\n</Task>',
    ];
    expect(plain(tasksOf(lesson.join("\n\n")))).toEqual([[1, "Real", ["End with `</Hint>`."]]]);
  });

  it("are read in any layout that MDX allows, however the file was saved", () => {
    const lesson =
      "\uFEFF<Task\r\n  title = 'Zoë &amp; \"a > b\"'\r\n  number='1'\r\n>\r\n" +
      '  <Hint ><Snippet from="return" file="solutions/src/add.ts"></Snippet></Hint >\r\n</Task>';
    expect(plain(tasksOf(lesson))).toEqual([
      [1, 'Zoë & "a > b"', ["```ts\nreturn left + right;\n```"]],
    ]);
  });

  it("are refused with the file and line of a mistake", () => {
    expect(() => tasksOf("Fine.\n\n<Task number=1>")).toThrow(
      "stages/01-add/lesson.mdx:3 is not valid MDX",
    );
  });

  it("show a hint in a terminal without Markdown's escapes", () => {
    const [task] = tasksOf(
      '<Task number="1" title="A">\n<Hint>Is a_b \\< 2 * c[0]?</Hint>\n</Task>',
    );
    const text = hintsText({ stage: tinyCourse.stages[0], task, shown: 1 }, "Again");
    expect(stripVTControlCharacters(text)).toContain("  Is a_b < 2 * c[0]?\n");
  });
});
