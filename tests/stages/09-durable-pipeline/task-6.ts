import { MastraError } from "@mastra/core/error";
import { describe, expect, it } from "vitest";
import { breakLock } from "../../../src/owners/import/locks.ts";
import { recoverImports } from "../../../src/owners/import/recover.ts";
import { giveWay } from "#workshop/testing/interleave.ts";
import { mine, openTestRecords, theirs } from "#workshop/testing/owners.ts";
import {
  bootProcess,
  crashErrands,
  crashImport,
  errand,
  holdImport,
  strandErrands,
  useStorage,
} from "./crash.ts";
import { expectEntries, expectReport, paper, unreadable } from "./office.ts";
import { resultOf, start } from "./running.ts";

const bills = ["a", "b", "c"].map((id) => paper(id, "invoice"));
const myLease = paper("mine", "lease");
const theirLease = paper("theirs", "lease", undefined, theirs);
const leases = [myLease, theirLease];

const newIds = (count: number) =>
  Array.from({ length: count }, () => crypto.randomUUID());

describe("Task 6: Carry on after a crash", () => {
  const storage = useStorage();

  /** Crashes at one action, recovers, and checks that the import is whole. */
  async function crashAndRecover(at: string) {
    const documents = [myLease, ...bills, unreadable("blur")];
    const records = await openTestRecords({ documents });
    const runId = await crashImport(storage(), records, documents, at);
    const next = bootProcess(storage(), records, documents);
    const given = `a run that crashed at "${at}"`;

    expect(await recoverImports(next.workflow), given).toEqual([runId]);
    const stored = await next.workflow.getWorkflowRunById(runId);
    const expected = { imported: ["mine", "a", "b", "c"], failed: ["blur"] };
    expectReport(resultOf(stored, given), expected, given);
    await expectEntries(records, [myLease, ...bills]);
    const notices = await records.listNotices(mine.ownerId);
    expect(notices, `the notices of ${given}`).toHaveLength(1);
    return next;
  }

  it("leaves a finished run alone", async () => {
    const records = await openTestRecords({ documents: [unreadable("blur")] });
    const first = bootProcess(storage(), records, []);
    resultOf(await start(first.workflow, mine.ownerId), "the import");
    const { workflow, actions } = bootProcess(storage(), records, []);
    expect(await recoverImports(workflow), "the runs recovered").toEqual([]);
    expect(actions, "the work done").toEqual([]);
  });

  it("reads again only the document that was being read", async () => {
    const { did } = await crashAndRecover("read b");
    expect(did("read"), "the reads after the crash").toEqual(["read b"]);
  });

  it("does not pay the model again for documents that were extracted", async () => {
    const { did } = await crashAndRecover("extract b");
    expect(did("read"), "the reads after the crash").toEqual([]);
    expect(did("extract"), "the model calls after a crash at bill b").toEqual([
      "extract b",
      "extract c",
    ]);
  });

  it("doubles no entry after a crash between saving and marking", async () => {
    const { did } = await crashAndRecover("mark b");
    expect(did("extract"), "the model calls after the crash").toEqual([]);
  });

  it("doubles no notice after a crash just after leaving it", async () => {
    const { actions } = await crashAndRecover("notice");
    expect(actions, "the work done after the crash").toEqual(["notice"]);
  });

  it("finishes every crashed run, each as its own owner", async () => {
    const records = await openTestRecords({ documents: leases });
    const runIds: string[] = [];
    for (const { id, ownerId } of leases) {
      runIds.push(
        await crashImport(storage(), records, leases, `extract ${id}`, ownerId),
      );
    }
    const { workflow } = bootProcess(storage(), records, leases);
    const recovered = await recoverImports(workflow);
    expect(recovered.toSorted(), "the runs recovered").toEqual(runIds.sort());
    await expectEntries(records, [myLease]);
    await expectEntries(records, [theirLease], theirs);
  });

  it("passes over runs that a live process holds, and recovers the rest", async () => {
    const documents = [
      ...leases,
      paper("other", "lease", undefined, { ...theirs, ownerId: "newcomer" }),
    ];
    const records = await openTestRecords({ documents });
    const args = [storage(), records, documents] as const;
    const older = await holdImport(...args, "read other", "newcomer");
    const dead = await crashImport(...args, "read mine");
    const newer = await holdImport(...args, "read theirs", theirs.ownerId);
    const { workflow, did } = bootProcess(...args);
    try {
      const given = "one dead run between two live ones";
      expect(await recoverImports(workflow), given).toEqual([dead]);
      expect(did("read"), `the reads for ${given}`).toEqual(["read mine"]);
    } finally {
      for (const { release } of [older, newer]) release();
      await Promise.all([older.ended, newer.ended]);
    }
  });

  it("restarts each of many runs once, and waits for the last", async () => {
    const runIds = newIds(12).sort();
    await crashErrands(storage(), runIds);
    const ended: string[] = [];
    const workflow = errand(storage(), (runId) =>
      giveWay().then(() => ended.push(runId)),
    );
    const recovered = await recoverImports(workflow);
    expect(
      ended.toSorted(),
      "the runs that had ended, of 12 that crashed",
    ).toEqual(runIds);
    expect(recovered.toSorted(), "the runs recovered").toEqual(runIds);
  });

  it("counts a run that ends by failing, and leaves it alone from then on", async () => {
    const runIds = newIds(2).sort();
    await crashErrands(storage(), runIds);
    let tries = 0;
    const workflow = errand(storage(), () => {
      tries++;
      throw new Error("The disk is full.");
    });
    const given = "two crashed runs that fail when restarted";
    expect((await recoverImports(workflow)).toSorted(), given).toEqual(runIds);
    expect(
      await recoverImports(workflow),
      `a second call, after ${given}`,
    ).toEqual([]);
    expect(tries, `the number of restarts of ${given}`).toBe(2);
  });

  it("recovers a run on a later call, once its lock has lapsed", async () => {
    const [runId] = newIds(1) as [string];
    await strandErrands(storage(), [runId]);
    const workflow = errand(storage(), () => "done");
    expect(
      await recoverImports(workflow),
      "a call while the only run is locked",
    ).toEqual([]);
    await breakLock(storage(), runId);
    expect(
      await recoverImports(workflow),
      "a call after its lock has lapsed",
    ).toEqual([runId]);
  });

  it("lets any other error through, with no second try", async () => {
    await crashErrands(storage(), newIds(2));
    const text = "The disk is full, or owned by somebody else.";
    const storageError = new MastraError({
      id: "STORAGE_FAILED",
      domain: "STORAGE",
      category: "THIRD_PARTY",
      text,
    });
    for (const [error, failsAt] of [
      [new Error(text), 1],
      [storageError, 2],
    ] as const) {
      const workflow = errand(storage(), () => "done");
      const createRun = workflow.createRun.bind(workflow);
      const restarted: string[] = [];
      workflow.createRun = async (options) => {
        const run = await createRun(options);
        return Object.assign(run, {
          async restart() {
            if (restarted.push(run.runId) === failsAt) throw error;
            return { status: "success" };
          },
        });
      };
      const given = `restart number ${failsAt} throws "${text}"`;
      const outcome = await recoverImports(workflow).catch((thrown) => thrown);
      expect(outcome, `what recoverImports rejects with when ${given}`).toBe(
        error,
      );
      expect(restarted, `the runs restarted when ${given}`).toEqual([
        ...new Set(restarted),
      ]);
    }
  });
});
