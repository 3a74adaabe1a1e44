import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readJson, runScript, scratchFolder } from "./tickets-support.ts";

function review(...args: string[]) {
  const folder = scratchFolder();
  const { status, stderr } = runScript("ticket-review.ts", folder, ...args);
  expect(status, stderr).toBe(0);
  const stem = join(folder, "out/tickets/review");
  return { json: readJson(`${stem}.json`), html: readFileSync(`${stem}.html`, "utf8") };
}

describe("ticket:review", () => {
  it("writes a read's ticket, plan, trace and answer", () => {
    const message = "Find the workshop policy";
    const { json, html } = review(message, "--id", "T-9");
    const ticket = { id: "T-9", message };
    expect(json).toEqual({
      formatVersion: 1,
      status: "complete",
      ticket,
      plan: { ticket, actions: [{ tool: "lookup", query: message }], requiresApproval: false },
      trace: [{ step: "lookup", status: "complete", attempt: 1 }],
      answer: expect.stringContaining("refundable"),
      reason: null,
      checkpoint: null,
    });
    expect(html).toContain(json.answer);
  });

  it("shows a write's checkpoint, and runs it only with --approve", () => {
    const { json, html } = review("Update the label");
    expect(json).toMatchObject({ status: "suspended", trace: [], checkpoint: json.plan });
    expect(html).toContain("Waiting for approval after 0 calls.");
    expect(review("Update the label", "--approve").json).toMatchObject({
      status: "complete",
      trace: [{ step: "update" }],
    });
  });

  it("keeps a ticket's markup as text", () => {
    const message = "Delete <b>this</b> & that";
    const { json, html } = review(message, "--id", "<i>7</i>");
    expect(json.ticket.message).toBe(message);
    expect(html).not.toMatch(/<[bi]>/);
    expect(html).toContain("&#60;b&#62;this");
  });

  it.each([
    [[], "Usage"],
    [["Help", "--id", " "], "non-blank"],
    [["Help", "--aprove"], "--aprove"],
  ])("explains %j, and writes nothing", (args, cause) => {
    const folder = scratchFolder();
    expect(runScript("ticket-review.ts", folder, ...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
    expect(readdirSync(folder)).toEqual([]);
  });
});
