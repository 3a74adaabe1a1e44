import { parseSync } from "@slidev/parser/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadCourse } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { listDecks, readSlides } from "../../../src/slides/deck.ts";
import { expandDeck } from "../../../src/slides/expand.ts";
import { readRunSheets, slotsOf } from "../../../src/slides/run-sheets.ts";
import { tinyCourse, tinyRoot } from "../../support/tiny-course.ts";
import { courseWithSlides, tinyDeck } from "../../support/tiny-slides.ts";

function expand(edits = {}) {
  const root = courseWithSlides(edits);
  const course = loadCourse(root);
  return parseSync(expandDeck(root, course, listDecks(root, course)[0]), "deck.md").slides;
}

describe("a deck", () => {
  test("takes titles, times and branches from the manifest", () => {
    const slides = expand({
      "course.json": (text) => {
        const manifest = JSON.parse(text);
        Object.assign(manifest.parts[0].stages[0], {
          title: 'Sums: "é"\n---\n# more',
          hours: 0.75,
        });
        return JSON.stringify(manifest);
      },
    });
    expect(slides).toHaveLength(6);
    expect(slides[1].frontmatter).toMatchObject({
      routeAlias: "01-add",
      title: 'Sums: "é"\n---\n# more',
    });
    expect(slides[3].frontmatter).toMatchObject({
      stage: { branch: "checkpoint/01-add" },
      paces: [{ minutes: 45 }],
    });
  });

  test("highlights the same code after its lines have moved", () => {
    expect(expand()[2].content).toContain("{all|2|2-3}");
    const moved = expand({
      "solutions/src/add.ts": (text) => text.replace("  if", "  // Why.\n  if"),
    });
    expect(moved[2].content).toContain("{all|3|3-4}");
  });

  test("shows a mistake's faulty line, then the right one, and no other", () => {
    const blocks = [...expand()[4].content.matchAll(/```ts *\n(.*)\n```/g)].map(([, code]) => code);
    expect(blocks).toEqual(["return left * right;", "return left + right;"]);
  });

  test.each(["more/", "./more/a.md"])("takes in the slides of src: %s", (src) => {
    const joined = expand({
      "slides/basics.md": `---\nsrc: ${src}\n---\n`,
      "slides/more/a.md": tinyDeck,
    });
    expect(joined.map(({ raw }) => raw)).toEqual(expand().map(({ raw }) => raw));
  });

  test("is the same when saved with CRLF and a BOM", () => {
    const saved = expand({ "slides/basics.md": `\uFEFF${tinyDeck.replaceAll("\n", "\r\n")}` });
    expect(saved.map(({ raw }) => raw)).toEqual(expand().map(({ raw }) => raw));
  });

  test.each([
    [
      "from: export function add",
      "from: subtract",
      /slide 3: .*add.ts has no line with "subtract"/,
    ],
    ["isNaN: Check", "isFinite: Check", /slide 3: The code has no line with "isFinite"/],
    ["Check first.", "Check: first.", /slides\/basics.md, slide 3: /],
    ["multiplies:", "divides:", /slide 5: .*wrong.yaml has no "divides"/],
    ["stage: 02-greet", "stage: 03-wave", /slide 6: There is no stage "03-wave"/],
    ["stage: 01-add", "class: cards", /slide 4: It belongs to no stage/],
  ])("names the slide when %j becomes %j", (right, wrong, message) => {
    expect(() => expand({ "slides/basics.md": tinyDeck.replace(right, wrong) })).toThrow(message);
  });

  test("is optional, as are run sheets", () => {
    expect(listDecks(tinyRoot, tinyCourse)).toEqual([]);
    expect(readRunSheets(tinyRoot, tinyCourse)).toEqual([]);
  });
});

describe("a run sheet", () => {
  function dayOf(minutes: number, skipOptional = false) {
    const items = [{ stage: "01-add" }, { pause: "Tea", minutes: 10 }, { stage: "02-greet" }];
    const sheet = {
      id: "a",
      title: "A",
      summary: "",
      skipOptional,
      days: [{ start: "09:30", minutes, items }],
    };
    const file = JSON.stringify({ formatVersion: 1, sheets: [sheet] });
    return readRunSheets(courseWithSlides({ "slides/run-sheets.yaml": file }), tinyCourse)[0]
      .days[0];
  }

  test("times talks by the notes, and shares the rest between the exercises", () => {
    expect(dayOf(57).slots).toMatchObject([
      { start: 570, talk: 5, exercise: 20, debrief: 2 },
      { start: 597, pause: 10 },
      { start: 607, talk: 0, exercise: 20 },
    ]);
    expect(dayOf(57, true).slots[0]).toMatchObject({ talk: 1, exercise: 22 });
  });

  test("adds up exactly, and gives no exercise more than it takes alone", async () => {
    const addsUp = fc.property(fc.integer({ min: 18, max: 120 }), (minutes) => {
      const { start, end, slots } = dayOf(minutes);
      expect(end - start).toBe(minutes);
      expect(Math.max(...slots.map(({ exercise }) => exercise))).toBeLessThanOrEqual(30);
    });
    await fc.assert(addsUp, { seed: 7, numRuns: 20 });
  });

  test("refuses a day that has no time for exercises", () => {
    expect(() => dayOf(15)).toThrow("talks and pauses take 17 of a day's 15 minutes");
  });
});

describe("this course", () => {
  const course = loadCourse(packageRoot);
  const decks = listDecks(packageRoot, course);

  test("has a deck for the opening and each part, and everything that they quote exists", () => {
    expect(decks.map(({ id }) => id)).toEqual([
      "opening",
      ...course.manifest.parts.map(({ id }) => id),
    ]);
    for (const deck of decks) expect(expandDeck(packageRoot, course, deck)).toContain(deck.title);
  });

  test("has a run sheet with every stage on it, and states the sum of their hours", () => {
    const taught = readRunSheets(packageRoot, course).map((sheet) =>
      slotsOf(sheet).flatMap(({ stage }) => stage ?? []),
    );
    expect(taught).toContainEqual(course.stages);
    expect(course.manifest.hours).toBe(course.stages.reduce((sum, { hours }) => sum + hours, 0));
  });

  test.each(course.stages)(
    "teaches $id with concepts, a demo, an exercise and a debrief",
    ({ id, partId }) => {
      const kinds = readSlides(
        packageRoot,
        decks.find((deck) => deck.id === partId),
      )
        .filter(({ stage }) => stage?.id === id)
        .map(
          ({ settings }) =>
            ["stage", "figure", "code", "mistakes"].find((key) => settings[key]) ??
            settings.layout ??
            settings.class,
        );
      expect(kinds).toEqual(expect.arrayContaining(["stage", "figure", "code"]));
      expect(kinds.slice(-3)).toEqual(["demo", "exercise", "mistakes"]);
    },
  );
});
