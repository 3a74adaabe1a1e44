import { describe, expect, it } from "vitest";
import {
  chunkRunbook,
  indexRunbooks,
} from "../../../src/oncall/runbooks/indexing.ts";
import { INDEX, type Runbook } from "../../../src/oncall/runbooks/library.ts";
import { lookalikesOf } from "#workshop/testing/awkward.ts";
import { random } from "#workshop/testing/random.ts";
import { openShelf, vectorOf } from "./shelf.ts";

const { word } = random("indexing");
const team = word();

/** Two of these sections never fit in one chunk. */
function runbook(id: string, sections = 1): Runbook {
  const section = () =>
    `## ${word()}\n\n${Array.from({ length: 30 }, word).join(" ")}`;
  return { id, text: Array.from({ length: sections }, section).join("\n\n") };
}

async function openIndex() {
  const shelf = await openShelf();
  const line = (...parts: unknown[]) => parts.join(" | ");
  return {
    ...shelf,
    index: (runbooks: Runbook[], owner = team) =>
      indexRunbooks(shelf.library, owner, runbooks),
    async expectToHold(teams: Record<string, Runbook[]>, when: string) {
      const wanted = [];
      for (const [owner, runbooks] of Object.entries(teams)) {
        for (const { id, text } of runbooks) {
          const chunks = await chunkRunbook(text);
          wanted.push(...chunks.map((chunk) => line(owner, id, chunk)));
        }
      }
      const held = (await shelf.nearest("anything")).map(({ metadata }) =>
        line(metadata?.team, metadata?.runbookId, metadata?.text),
      );
      expect(
        held.sort(),
        `the index (team | runbookId | text) ${when}`,
      ).toEqual(wanted.sort());
    },
    async expectOwnVectors() {
      for (const { metadata } of await shelf.nearest("anything")) {
        const [best] = await shelf.nearest(metadata?.text);
        expect(
          best?.metadata,
          "the chunk that is closest to a chunk's own text",
        ).toEqual(metadata);
        expect(best?.score, "its score").toBeCloseTo(1);
      }
    },
  };
}

describe("Task 2: Keep the index true", () => {
  it("stores each chunk with its own embedding, and embeds in batches", async () => {
    const { index, expectToHold, expectOwnVectors, embedded } =
      await openIndex();
    const runbooks = [runbook("disk", 12), runbook("disk1", 2)];
    await index(runbooks);
    await expectToHold({ [team]: runbooks }, "after one run");
    expect(
      embedded.length,
      "calls to the embedder, for 2 runbooks",
    ).toBeLessThanOrEqual(2);
    await expectOwnVectors();
  });

  it("embeds a very long runbook in one call, and clears all of it out", async () => {
    const { index, expectToHold, embedded } = await openIndex();
    const runbooks = [runbook("disk", 105)];
    await index(runbooks);
    expect(embedded.length, "calls to the embedder, for 105 sections").toBe(1);
    await expectToHold({ [team]: runbooks }, "after one run");
    await index([]);
    await expectToHold({}, "after indexing an empty list");
  });

  it("leaves no duplicate, even after two runs at once", async () => {
    const { index, expectToHold } = await openIndex();
    const runbooks = [runbook("disk", 2), runbook("pool")];
    await Promise.all([index(runbooks), index(runbooks)]);
    await expectToHold({ [team]: runbooks }, "after two runs at once");
    await index(runbooks);
    await expectToHold({ [team]: runbooks }, "after a third run");
    const [ours, theirs] = [[runbook("disk")], [runbook("disk")]];
    await Promise.all([index(ours), index(theirs, "rivals")]);
    await expectToHold(
      { [team]: ours, rivals: theirs },
      "after two teams' runs at once",
    );
  });

  it("leaves nothing of a runbook that was edited, shortened, emptied or removed", async () => {
    const { index, expectToHold, expectOwnVectors } = await openIndex();
    const kept = runbook("kept");
    const old = ["emptied", "edited", "shortened", "removed"].map((id) =>
      runbook(id, 2),
    );
    await index([...old, kept]);
    const now = [
      { id: "emptied", text: "\n" },
      runbook("edited", 2),
      runbook("shortened"),
      kept,
    ];
    await index(now);
    await expectToHold({ [team]: now }, "after the changes");
    await expectOwnVectors();
    const retouched = [
      { ...now[1]!, text: now[1]!.text.toUpperCase() },
      { ...kept, id: "renamed" },
    ];
    await index(retouched);
    await expectToHold({ [team]: retouched }, "after a new case and a new id");
    await index([]);
    await expectToHold({}, "after indexing an empty list");
    await index([kept]);
    await expectToHold({ [team]: [kept] }, "after putting one back");
    await index([{ ...kept, text: " " }]);
    await expectToHold({}, "after emptying the only runbook");
  });

  it("clears out chunks that were stored before a restart", async () => {
    const [before, after] = [await openIndex(), await openIndex()];
    await before.index([runbook("disk", 12), runbook("pool")]);
    const rows = await before.nearest("anything");
    // Your code has never seen this store, and last heard that the team has nothing.
    await before.index([]);
    await after.library.vector.upsert({
      indexName: INDEX,
      ids: rows.map(({ id }) => id),
      vectors: rows.map(({ metadata }) => vectorOf(metadata?.text)),
      metadata: rows.map(({ metadata }) => metadata ?? {}),
    });
    const now = [runbook("disk")];
    await after.index(now);
    await after.expectToHold({ [team]: now }, "after one run on the old rows");
  });

  it("keeps apart teams and runbooks that have the same id or text", async () => {
    const { index, expectToHold } = await openIndex();
    const disk = { id: "disk", text: `Ring ${word()}.` };
    const teams: Record<string, Runbook[]> = {
      [team]: [disk, { ...disk, id: "copy" }, { ...disk, id: "eu-disk" }],
      [`${team}-eu`]: [disk],
    };
    for (const id of lookalikesOf("disk")) teams[team]!.push({ ...disk, id });
    for (const other of lookalikesOf(team)) teams[other] = [disk];
    for (const [owner, runbooks] of Object.entries(teams))
      await index(runbooks, owner);
    await expectToHold(teams, "after each team's run");
    await index([]);
    await expectToHold({ ...teams, [team]: [] }, `after emptying ${team}`);
  });

  it("rejects, and keeps the old chunks, when the embedder fails", async () => {
    const { index, expectToHold, failsOn, embedded } = await openIndex();
    const old = ["disk", "pool", "emptied", "removed"].map((id) => runbook(id));
    await index(old);
    failsOn.add("Too much.");
    const now = [
      { id: "emptied", text: "" },
      runbook("disk"),
      { id: "pool", text: "Too much." },
    ];
    await expect(
      index(now),
      "a run whose last runbook cannot be embedded",
    ).rejects.toThrow();
    await expectToHold({ [team]: old }, "after that run");
    expect(
      embedded.filter((texts) => texts.includes("Too much.")).length,
      "calls to the embedder for that runbook, retries included",
    ).toBe(1);
    await expect(
      index(now.toReversed()),
      "a run whose first runbook cannot be embedded",
    ).rejects.toThrow();
    await expectToHold({ [team]: old }, "after both runs");
    failsOn.clear();
    await index(now);
    await expectToHold({ [team]: now }, "after a second try, which works");
  });

  it("rejects when the store cannot be written to", async () => {
    const { index, expectToHold, library } = await openIndex();
    const upsert = library.vector.upsert.bind(library.vector);
    for (const refused of ["disk", "pool"]) {
      const runbooks = [runbook("disk"), runbook("pool")];
      library.vector.upsert = (rows) =>
        rows.metadata?.some(({ runbookId }) => runbookId === refused)
          ? Promise.reject(new Error("The disk is full."))
          : upsert(rows);
      await expect(
        index(runbooks),
        `a run whose upsert fails for ${refused}`,
      ).rejects.toThrow();
      library.vector.upsert = upsert;
      await index(runbooks);
      await expectToHold(
        { [team]: runbooks },
        "after a second try, which works",
      );
    }
  });

  it("rejects when stale chunks cannot be deleted", async () => {
    const { index, library } = await openIndex();
    await index([runbook("disk")]);
    const refuse = () => Promise.reject(new Error("The database is locked."));
    library.vector.deleteVectors = refuse;
    library.vector.deleteVector = refuse;
    await expect(
      index([runbook("pool")]),
      "a run whose deletion fails",
    ).rejects.toThrow();
    await expect(index([]), "the same, with an empty list").rejects.toThrow();
  });
});
