import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { citationsIn } from "../../../solutions/src/oncall/runbooks/answer.ts";
import { INDEX } from "../../../solutions/src/oncall/runbooks/library.ts";
import { openSampleLibrary } from "../../../solutions/src/oncall/runbooks/samples.ts";
import { scratchFolders } from "../../support/hand-ins.ts";

const scratch = scratchFolders();

it("keeps a library without libSQL's graph, and refuses vectors of another length", async () => {
  const file = join(scratch({ "empty.txt": "" }), "library.db");
  await (await openSampleLibrary({}, `file:${file}`)).vector.close();
  const { vector } = await openSampleLibrary({}, `file:${file}`);
  expect(await vector.describeIndex({ indexName: INDEX })).toMatchObject({ count: 6 });
  await expect(vector.createIndex({ indexName: INDEX, dimension: 3 })).rejects.toThrow(
    "another embedder",
  );
  await vector.close();
  const bytes = ["", "-wal"].map(
    (end) => statSync(file + end, { throwIfNoEntry: false })?.size ?? 0,
  );
  expect(bytes[0] + bytes[1]).toBeLessThan(1e6);
});

it("reads citations, and neither links nor checkboxes", () => {
  expect(citationsIn("- [ ] See [docs](x), rows[0] and [a-1, b]. Again [a-1][c].")).toEqual([
    "a-1",
    "b",
    "c",
  ]);
});
