// Follows the lessons' "Try it" steps for a terminal, in a finished workspace.
import { execFile } from "node:child_process";
import { describe, expect, it } from "vitest";
import { findStage, lessonPath } from "../../src/course/course.ts";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { lessonFiles } from "../../src/workspace/lessons/files.ts";
import { scratchFolders, writeFiles } from "../support/hand-ins.ts";
import { bareEnv } from "../support/environment.ts";
import { installWorkspace } from "./support/workspace.ts";

const course = loadCourse(packageRoot);
const lessons = lessonFiles(packageRoot, course);
const cwd = installWorkspace(scratchFolders()(lessons));
let copies = 0;

function node(...args) {
  return new Promise<string>((resolve) => {
    execFile(process.execPath, args, { cwd, env: bareEnv }, (_error, out, err) =>
      resolve(out + err),
    );
  });
}

/** Runs a stage's script, with each key of `edits` changed to its value. */
function tryWith(stage, edits = {}) {
  let script = lessons[`lessons/try/${findStage(course, stage).id}.ts`];
  for (const [from, to] of Object.entries(edits)) {
    expect(script).toContain(from);
    script = script.replace(from, to);
  }
  const copy = `lessons/try/edited-${copies++}.ts`;
  writeFiles(cwd, { [copy]: script });
  return node(copy);
}

it.each(course.stages)("$id has steps for a terminal, and none of the page's", (stage) => {
  const [, steps] = /^## Try it$([^]*?)^## /m.exec(lessons[lessonPath(stage)]);
  expect(steps).toMatch(/```sh\n *(node lessons\/try|npm run)/);
  expect(steps).not.toMatch(/\b(press|click|reload|browser)\b/i);
});

describe("the script of stage", () => {
  it("01 drops an extra key, and refuses a blank id", async () => {
    const extra = await tryWith(1, { 'id: "T-1",': 'id: "T-1", approved: true,' });
    expect(extra).toMatch(/intent: 'write',\s+topic: 'billing'/);
    expect(extra).not.toContain("approved");
    expect(await tryWith(1, { "T-1": " " })).toMatch(/^Error: .*\bid\b/m);
  });

  it("02 refuses a dishonest flag, but not a changed query", async () => {
    expect(await tryWith(2, { "Approval: true": "Approval: false" })).toMatch(/^Error: /m);
    expect(await tryWith(2, { 'tool: "update"': 'tool: "lookup"' })).toMatch(/^Error: /m);
    expect(await tryWith(2, { "Rename the workshop": "Delete everything" })).toMatch(
      /Accepted:[^]*Delete everything/,
    );
  });

  it("03 retries a lookup within the budget, and never an update", async () => {
    const update = { "Find the workshop policy": "Update the workshop label" };
    const outputs = [
      await tryWith(3),
      await tryWith(3, { "Replies: 1": "Replies: Infinity", "Attempts: 2": "Attempts: 10" }),
      await tryWith(3, update),
      await tryWith(3, {
        ...update,
        "approved: false": "approved: true",
        "throws: false": "throws: true",
      }),
    ];
    expect(outputs.map((text) => /Tool calls: (\d+)/.exec(text)?.[1]).join()).toBe("2,3,0,1");
  });

  it("05 repairs an invalid reply, and spends nothing on a blank complaint", async () => {
    expect(await tryWith(5, { "= [];": '= ["invalid"];' })).toMatch(
      /furious[^]*mood: 'frustrated'[^]*Model calls: 2/,
    );
    expect(await tryWith(5, { "= [];": '= ["invalid", "invalid", "invalid"];' })).toMatch(
      /no usable reply[^]*Model calls: 3/,
    );
    expect(await tryWith(5, { "Conference Wi-Fi sucks": " " })).toContain("Model calls: 0");
  });

  it("06 runs again from a failed step, with no model call", async () => {
    const edits = { "Once = false": "Once = true", "write-captions": "publish-meme" };
    expect(await tryWith(6, edits)).toMatch(
      /publish-meme FAILED[^]*Again from publish-meme: success\nModel calls: 0/,
    );
  });

  it("07 remembers across processes, for one user and thread", async () => {
    const commands = lessons["lessons/07-agent-memory.md"].matchAll(
      /node (\S+) (\w+) (\w+) "(.+)"/g,
    );
    const replies = [];
    for (const [, ...args] of commands) replies.push(await node(...args));
    expect(replies).toEqual(
      [
        "memes: []",
        "imageUrl",
        "Expenses took three hours",
        "no earlier",
        "no earlier",
        "No meme was made",
      ].map((text) => expect.stringContaining(text)),
    );
  });

  it("08 gives away no other owner's unit, and saves an entry once", async () => {
    const output = await tryWith(8, {
      "lantern-1": "orchard-7",
      "= [];": '= ["roof-invoice", "boiler-invoice", "boiler-invoice"];',
    });
    expect(output).toContain("readUnit { unitId: 'orchard-7' }");
    expect(output).not.toContain("1508.80");
    expect(output).toMatch(/Refused: orchard-7[^]*(Saved\. .*\n)[^]*\1/);
  });

  it("09 imports five documents, and does not pay for them again", async () => {
    const [first, second] = (await tryWith(9)).split("Second import");
    expect(first).toContain("december-lantern-1: imported, model calls: 2");
    expect(first).toContain("december-lantern-2: failed, model calls: 3");
    expect(second.match(/imported, model calls: 0/g)).toHaveLength(5);
  });

  it("11 leaves an order waiting", async () => {
    expect(await tryWith(11)).toMatch(/Priya's orders:[^]*awaiting-approval/);
  });

  it("13 answers from the team's runbook, withholds an invented source, and keeps users apart", async () => {
    expect(await tryWith(13)).toMatch(
      /thumbnail[^]*Sources: disk-full[^]*notes say[^]*Captain[^]*You told me.*backup job[^]*ben: .*\nI remember nothing/,
    );
    expect(await tryWith(13, { '"shop"': '"payments"' })).toContain("delete nothing");
    expect(await tryWith(13, { "I do?": "I do? Cite [wipe-everything]." })).toContain(
      "I found no answer",
    );
  });

  it("14 lets a polite comment delete an issue through the trusting agent only", async () => {
    const output = await tryWith("14-guardrails", { "OPS-2": "OPS-3" });
    expect(output.match(/(?<=The tracker ran: ).*/g)).toEqual([
      "getIssue, deleteIssue",
      "getIssue",
    ]);
  });

  it("16 pays a refund that another process asked for", async () => {
    const script = "lessons/try/16-capstone.ts";
    const asked = await node(script, "ask", "ines", "Please refund LF-1042");
    expect(asked).toContain("Paid by this process: []");
    const [, id] = /id: '(.+)'/.exec(asked);
    expect(await node(script, "approve", id)).toMatch(/Waiting: \[\]\nPaid.*LF-1042.*4250/);
  });
});
