import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openRecords, type Records } from "../../solutions/src/owners/records.ts";

const script = join(import.meta.dirname, "../../solutions/workshop/commands/import-crash.ts");

describe("an import whose process is killed during a model call", () => {
  const scratch = mkdtempSync(join(tmpdir(), "import-crash-test-"));
  let output: string;
  let records: Records;

  const askedBy = (role: string) =>
    [...output.matchAll(/^\[(\w+)\] asks the model about (\S+)/gm)]
      .filter((match) => match[1] === role)
      .map((match) => match[2]);

  beforeAll(async () => {
    const env = { ...process.env, TMPDIR: scratch, TEMP: scratch };
    output = (await promisify(execFile)(process.execPath, [script], { env })).stdout;
    const folder = readdirSync(scratch).find((name) => name.startsWith("import-crash-"))!;
    records = await openRecords(`file:${join(scratch, folder, "records.db")}`, { units: [] });
  });

  afterAll(() => {
    records?.close();
    rmSync(scratch, { recursive: true, force: true });
  });

  it("is found still running by a second process, which finishes it", () => {
    expect(output).toMatch(/Killed process \d+ with SIGKILL/);
    expect(output).not.toContain("[first] sees the run end");
    expect(output).toContain('[second] finds a run that is "running"');
    expect(output).toContain('[second] sees the run end as "success"');
  });

  it("repeats the call that was in flight, and none of the invoices before it", () => {
    const invoicesOf = (role: string) => askedBy(role).filter((id) => id?.endsWith("-invoice"));
    expect(invoicesOf("first")).toEqual(["boiler-invoice", "roof-invoice", "lock-invoice"]);
    expect(invoicesOf("second")).toEqual(["lock-invoice"]);
  });

  it("settles every document as an unbroken run does", async () => {
    const documents = await records.listDocuments("priya");
    expect(Object.fromEntries(documents.map(({ id, status }) => [id, status]))).toEqual({
      "lease-lantern-1": "imported",
      "lease-lantern-2": "imported",
      "december-lantern-1": "imported",
      "boiler-invoice": "imported",
      "lock-invoice": "imported",
      "blurred-scan": "failed",
      "december-lantern-2": "failed",
      "roof-invoice": "failed",
    });
  });

  it("stores each entry and the notice once, and nothing for another owner", async () => {
    const kindsOf = async (unitId: string) =>
      (await records.listEntries(unitId)).map(({ kind }) => kind).sort();
    // Every unit starts with its November statement.
    expect(await kindsOf("lantern-1")).toEqual(["invoice", "lease", "statement", "statement"]);
    expect(await kindsOf("lantern-2")).toEqual(["invoice", "lease", "statement"]);
    expect(await kindsOf("orchard-7")).toEqual(["statement"]);
    expect(await records.listNotices("priya")).toHaveLength(1);
  });
});
