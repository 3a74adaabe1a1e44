import { describe, expect, it } from "vitest";
import {
  decide,
  newRunId,
  openDesk,
  writeTicket,
} from "../support/tickets-workflow.ts";

/** The key that the update carries. The run is then forgotten, as in a crash. */
async function keyFor(runId: string, ticket = writeTicket) {
  const { workflow, suspendWrite, resume, keys } = openDesk();
  const approval = await suspendWrite(ticket, runId);
  await resume(runId, decide(approval, true));
  await workflow.deleteWorkflowRunById(runId);
  expect(keys, "the third argument of each call to the tool").toEqual([
    expect.stringMatching(/\S/),
  ]);
  return keys[0];
}

describe("Task 5: Make a repeat recognisable", () => {
  it("sends the same key when the same run repeats its update", async () => {
    const runId = newRunId();
    const first = await keyFor(runId);
    expect(await keyFor(runId), "the key of the repeat").toBe(first);
  });

  it("sends another key for another run of the same ticket", async () => {
    const first = await keyFor(newRunId());
    expect(await keyFor(newRunId()), "the second run's key").not.toBe(first);
  });

  it("sends another key for another plan under the same run id", async () => {
    const runId = newRunId();
    const first = await keyFor(runId);
    const other = { ...writeTicket, message: "Cancel my seat" };
    expect(await keyFor(runId, other), "the other plan's key").not.toBe(first);
  });
});
