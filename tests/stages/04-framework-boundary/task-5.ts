import { describe, expect, it } from "vitest";
import {
  decide,
  lengthened,
  newRunId,
  openDesk,
  outcomeOf,
  readTicket,
  writeTicket,
} from "#workshop/testing/tickets-workflow.ts";
import { longText } from "#workshop/testing/untidy.ts";

/** Long enough that a key which is cut short loses a part of it. */
const longRunId = () => longText(300, newRunId());

const someText = expect.stringMatching(/\S/);

/** The key that the update carries. The run is then forgotten, as in a crash. */
async function keyFor(runId: string, ticket = writeTicket, desk = openDesk()) {
  const { workflow, suspendWrite, resume, keys } = desk;
  const approval = await suspendWrite(ticket, runId);
  outcomeOf(await resume(runId, decide(approval, true)), "an approval");
  await workflow.deleteWorkflowRunById(runId);
  const sent = keys.splice(0);
  expect(sent, "the third argument of each call to the tool").toEqual([
    someText,
  ]);
  return sent[0];
}

describe("Task 5: Make a repeat recognisable", () => {
  it("sends the same key when the same run repeats its update", async () => {
    const [runId, desk] = [newRunId(), openDesk()];
    const first = await keyFor(runId, writeTicket, desk);
    expect(
      await keyFor(runId, writeTicket, desk),
      "the key of the repeat",
    ).toBe(first);
    expect(await keyFor(runId), "the key in a new workflow").toBe(first);
  });

  it("sends another key for another run of the same ticket", async () => {
    const [runId, desk] = [longRunId(), openDesk()];
    const [one, other] = ["a", "A"].map((part) => `${runId}-${part}-${runId}`);
    expect(
      await keyFor(one!, writeTicket, desk),
      "the keys for two long run ids that differ in the case of one letter",
    ).not.toBe(await keyFor(other!, writeTicket, desk));
  });

  it("sends another key for another plan under the same run id", async () => {
    const [runId, desk] = [longRunId(), openDesk()];
    const ticket = lengthened(writeTicket);
    const first = await keyFor(runId, ticket, desk);
    for (const field of ["id", "message"] as const) {
      const other = {
        ...ticket,
        [field]: `${ticket[field].slice(0, -1)}!`,
      };
      expect(
        await keyFor(runId, other, desk),
        `the key for a ticket whose ${field} ends differently`,
      ).not.toBe(first);
    }
  });

  it("sends a key with every lookup too", async () => {
    const { start, keys } = openDesk([""]);
    outcomeOf(await start(readTicket), "a read");
    expect(keys, "the third argument of each attempt").toEqual([
      someText,
      someText,
    ]);
  });
});
