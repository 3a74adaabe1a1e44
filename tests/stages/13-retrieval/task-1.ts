import { describe, expect, it } from "vitest";
import { chunkRunbook } from "../../../src/oncall/runbooks/indexing.ts";
import { MAX_CHUNK } from "../../../src/oncall/runbooks/library.ts";
import { random } from "#workshop/testing/random.ts";

const { word, int } = random("chunks");
let count = 0;

/** About this many characters, in which no word comes twice. */
function prose(length: number): string {
  let text = "Café";
  while (text.length < length - 14) text += ` ${word()}${count++}`;
  return text;
}

const wordsOf = (text: string) => text.match(/[\p{L}\d]+/gu) ?? [];

describe("Task 1: Cut a runbook into chunks", () => {
  it("keeps a short runbook in one piece, and a blank one in none", async () => {
    const untidy = `Run  \`${word()} --Force\`,\nthen\twait for <b> & **c**.`;
    for (const text of [
      untidy,
      "Go",
      prose(MAX_CHUNK).padEnd(MAX_CHUNK, "!"),
    ]) {
      expect(await chunkRunbook(text), "one short paragraph").toEqual([text]);
    }
    for (const blank of ["", " \r\n\n"]) {
      expect(await chunkRunbook(blank), JSON.stringify(blank)).toEqual([]);
    }
  });

  it("cuts a long one to size, between words, and loses none", async () => {
    const parts = [prose(3000), prose(90), prose(MAX_CHUNK + 30), prose(20)];
    const sections = parts
      .map((part) => `## H${count++}\n\n${part}`)
      .join("\n\n");
    const justOver = prose(MAX_CHUNK).padEnd(MAX_CHUNK + 1, "!");
    for (const text of [
      `${prose(40)}\n\n${sections}`,
      `# Title\n\n${sections}`,
      justOver,
      justOver.replaceAll(" ", "\n"),
      `${prose(40)}${" \n".repeat(MAX_CHUNK * 2)}${prose(40)}\n\n## End`,
    ]) {
      const chunks = await chunkRunbook(text);
      for (const chunk of chunks) {
        expect(chunk.length, "a chunk's length").toBeLessThanOrEqual(MAX_CHUNK);
        expect(chunk.trim(), "a chunk").not.toBe("");
      }
      expect(
        [...new Set(chunks.flatMap(wordsOf))],
        "the words of all the chunks, in order",
      ).toEqual([...new Set(wordsOf(text))]);
    }
  });

  it("does not cut a word at a mark inside it", async () => {
    for (const mark of [".", "-", "/"]) {
      const names = Array.from(
        { length: 40 },
        (_, place) => `${word()}${mark}${word()}${place}`,
      );
      const chunks = await chunkRunbook(names.join(" "));
      expect(
        [...new Set(chunks.flatMap((chunk) => chunk.trim().split(/\s+/)))],
        `the words of all the chunks, such as ${names[0]}`,
      ).toEqual(names);
    }
  });

  it("keeps a passage each time that it comes", async () => {
    const warning = `## Warning\n\n${prose(300)}`;
    const text = [warning, `## Next\n\n${prose(300)}`, warning, warning];
    const chunks = await chunkRunbook(text.join("\n\n"));
    expect(
      chunks.filter((chunk) => chunk.includes("Warning")).length,
      "the chunks with a section that the runbook has three times",
    ).toBeGreaterThanOrEqual(3);
  });

  it("keeps a section that fits together with its heading", async () => {
    for (const [mark, newline] of [
      ["##", "\n"],
      ["##", "\r\n"],
      ["#", "\n"],
      ["###", "\n"],
      ["######", "\n"],
    ] as const) {
      const sections = [90, 240, 60, 260, 200, 270, 250].map((length) =>
        [`${mark} H${count++}`, prose(int(60, 90)), prose(length)].join(
          newline + newline,
        ),
      );
      sections.splice(
        2,
        0,
        [
          `#### H${count++}`,
          `- ${prose(90)}`,
          "---",
          "```",
          prose(150),
          "```",
        ].join(newline + newline),
      );
      // The last one only just fits.
      sections.push(sections.pop()!.padEnd(MAX_CHUNK - 10, " ."));
      const tooLong = `${mark} H${count++}${newline}${prose(MAX_CHUNK + 90)}`;
      const chunks = await chunkRunbook(
        sections.toSpliced(4, 0, tooLong).join(newline + newline),
      );
      for (const words of sections.map(wordsOf)) {
        expect(
          chunks.map((chunk) => wordsOf(chunk).join(" ")),
          `the chunks, of which one should hold all of the section ${words[0]}`,
        ).toContainEqual(expect.stringContaining(words.join(" ")));
      }
    }
  });
});
