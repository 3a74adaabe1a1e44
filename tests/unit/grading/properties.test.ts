import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { cohortHtml } from "../../../src/grading/formats/cohort-html.ts";
import { gradesCsv } from "../../../src/grading/formats/csv.ts";
import { readZip } from "../../../src/grading/hand-in/zip.ts";
import { ownWork, zipOf } from "../../support/hand-ins.ts";
import { tinyCourse } from "../../support/tiny-course.ts";

fc.configureGlobal({ seed: 4, numRuns: 100 });

const hostile = fc.string({ unit: fc.constantFrom(..."=+-@;,\"'<>&\t\r\n\x1b aé"), minLength: 1 });
const cohortWith = (name, refusal) => ({
  course: tinyCourse.manifest,
  seed: 1,
  maxPoints: 0,
  stages: [],
  skipped: [name],
  handIns: [
    {
      name,
      refusal,
      id: `${name}1`,
      comment: refusal,
      source: name,
      feedback: `${name}.txt`,
      points: 0,
      codeHash: "",
      stages: [],
    },
  ],
});

it("no text makes a formula or another row, whichever separator Excel uses", async () => {
  await fc.assert(
    fc.property(hostile, hostile, (name, refusal) => {
      const csv = gradesCsv(cohortWith(name, refusal));
      const rows = parse(csv, { bom: true });
      expect(rows).toHaveLength(2);
      for (const cell of [...rows[1], ...csv.split(";")])
        expect(cell).not.toMatch(/^\s*([=+@]|-(?!$|,))/);
    }),
  );
});

it("no text adds a tag or an attribute to the report", async () => {
  const signs = (html) => html.replace(/[^<>"]/g, "");
  const noPairs = { pairs: [], notCompared: [] };
  const plain = signs(cohortHtml(cohortWith("a", "b"), noPairs));
  await fc.assert(
    fc.property(hostile, hostile, (a, b) => signs(cohortHtml(cohortWith(a, b), noPairs)) === plain),
  );
});

it("a zip gives the same files however it is wrapped and saved", async () => {
  const packing = fc.record({
    folders: fc.array(fc.constantFrom("work", "Zoë, final (2)", "İstanbul", "src", "課題"), {
      maxLength: 2,
    }),
    slash: fc.constantFrom("/", "\\"),
    start: fc.constantFrom("", "\ufeff"),
    lineEnd: fc.constantFrom("\n", "\r\n"),
  });
  await fc.assert(
    fc.asyncProperty(packing, async ({ folders, slash, start, lineEnd }) => {
      const entries = Object.entries(ownWork).map(([path, text]) => [
        [...folders, ...path.split("/")].join(slash),
        start + text.replaceAll("\n", lineEnd),
      ]);
      const zip = new Blob([zipOf(Object.fromEntries(entries))]);
      expect(await readZip(zip, tinyCourse)).toEqual({
        files: ownWork,
        problems: [],
        notes: [],
        locations: expect.any(Array),
      });
    }),
  );
});

it("a damaged zip is refused with advice, or gives only undamaged text", async () => {
  const zip = zipOf(ownWork);
  await fc.assert(
    fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
      const result = await readZip(new Blob([zip.with(at, byte)]), tinyCourse).catch((e) => e);
      if (result instanceof Error) expect(result.name).toBe("UserError");
      else
        expect(Object.values(ownWork)).toEqual(expect.arrayContaining(Object.values(result.files)));
    }),
  );
});
