import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect, it } from "vitest";
import { readJson, runScript, scratchFolder } from "./tickets-support.ts";

const message = "Update the workshop label";

/** Every command is a new process, and they share only this folder. */
function openFolder() {
  const cwd = scratchFolder();
  const find = (pattern: string) => globSync(pattern, { cwd }).map((path) => join(cwd, path));
  const run = (...args: string[]) => runScript("ticket-approval.ts", cwd, ...args);
  return {
    cwd,
    find,
    updates: () => find("updates/*").map((path) => readFileSync(path, "utf8")),
    review: () => readJson(find("*.review.json")[0]!),
    succeeds(...args: string[]) {
      const { status, stdout, stderr } = run(...args, "--out", cwd);
      expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
      return stdout;
    },
    refuses(cause: string, ...args: string[]) {
      expect(run(...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
    },
  };
}

function startWrite() {
  const folder = openFolder();
  const output = folder.succeeds("start", message);
  const file = folder.find("*.approval.json")[0]!;
  expect(output).toContain(`npm run ticket:approve -- "${file}"`);
  expect(folder.review().status).toBe("suspended");
  expect(folder.updates()).toEqual([]);
  return { ...folder, file };
}

describe("ticket:start, ticket:approve and ticket:reject", () => {
  it("makes one update, on the one approval that fits", () => {
    const { file, succeeds, refuses, updates, review } = startWrite();
    const approval = readJson(file);
    for (const [cause, edit] of [
      ["still waiting", { planHash: "0".repeat(64) }],
      ["were edited", { actions: [{ tool: "lookup", query: "Harmless" }] }],
      ["were edited: actions", { actions: [{ ...approval.actions[0], limit: "40 euros" }] }],
      ["were edited: approved", { approved: false }],
      ['no run "mistyped"', { runId: "mistyped" }],
    ] as const) {
      writeFileSync(file, JSON.stringify({ ...approval, ...edit }));
      refuses(cause, "approve", file);
      expect(updates()).toEqual([]);
    }

    // As an editor on Windows might save it.
    writeFileSync(file, `\ufeff${JSON.stringify(approval, null, 2).replaceAll("\n", "\r\n")}`);
    expect(succeeds("approve", file)).toContain("Complete after 1 call.");
    expect(review()).toMatchObject({ status: "complete", trace: [{ step: "update" }] });
    refuses("already ended", "approve", file);
    expect(updates()).toEqual([message]);
  });

  it("ends a rejected run with no update", () => {
    const { file, succeeds, updates, review } = startWrite();
    succeeds("reject", file);
    expect(review()).toMatchObject({ status: "rejected", trace: [] });
    expect(updates()).toEqual([]);
  });

  it("answers a read without asking", () => {
    const { succeeds, find } = openFolder();
    expect(succeeds("start", "Find the workshop policy")).toContain("refundable");
    expect(find("*.approval.json")).toEqual([]);
  });

  it("explains a broken or moved approval file, and creates no database", () => {
    const { cwd, refuses, find } = openFolder();
    const file = join(cwd, "approval.json");
    const approval = { formatVersion: 1, runId: "r", ticketId: "T-1", planHash: "h" };
    writeFileSync(file, JSON.stringify(approval));
    refuses("at actions", "approve", file);
    writeFileSync(file, JSON.stringify({ ...approval, actions: [] }));
    refuses("no runs.db", "approve", file);
    expect(find("*")).toEqual([file]);
  });
});
