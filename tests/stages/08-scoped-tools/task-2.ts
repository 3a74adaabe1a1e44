import { describe, expect, it } from "vitest";
import { createAssistant } from "../../../src/owners/assistant.ts";
import type { Records } from "../../../src/owners/records.ts";
import { signIn } from "../../../src/owners/session.ts";
import { createOwnerTools } from "../../../src/owners/tools.ts";
import {
  createOpenAIStandIn,
  lastUserText,
  parseIfJson,
} from "../../../src/stand-ins/openai/index.ts";
import { createGate, giveWay } from "../support/interleave.ts";
import {
  alsoMine,
  crowd,
  expectRealError,
  expectText,
  madeUpEntry,
  mine,
  openTestRecords,
  show,
  theirs,
} from "../support/owners.ts";

const myEntries = [
  madeUpEntry("lease", mine.id),
  madeUpEntry("statement", mine.id),
];
const entries = [...myEntries, madeUpEntry("lease", theirs.id)];
const notFound = { found: false, entries: [] };

const list = (input = {}) => ({ name: "listUnits", arguments: input });
const read = (unitId: unknown, extra = {}) => ({
  name: "readUnit",
  arguments: { unitId, ...extra },
});

/** Your tools, in the hands of a model that makes any call it is told to. */
function obedientAssistant(records: Records, gate = createGate(1)) {
  const openai = createOpenAIStandIn({
    async respond(request) {
      const results = request.messages.filter(({ role }) => role === "tool");
      if (results.length > 0) {
        return { json: results.map(({ text }) => parseIfJson(text)) };
      }
      await gate.pass();
      return { toolCalls: JSON.parse(lastUserText(request)) };
    },
  });
  const agent = createAssistant({ model: openai.model(), records });

  /** Resolves to what the tools sent back to the model. */
  async function call(ownerId: string | undefined, ...calls: object[]) {
    const options = ownerId ? { requestContext: signIn(ownerId) } : {};
    return JSON.parse((await agent.generate(show(calls), options)).text);
  }
  return { call, requests: openai.requests };
}

async function expectResult(owner: string, call: object, expected: unknown) {
  const assistant = obedientAssistant(await openTestRecords({ entries }));
  const [result] = await assistant.call(owner, call);
  expect(result, `${show(call)}, signed in as ${owner}`).toEqual(expected);
}

const myUnits = {
  units: [mine, alsoMine].map(({ id, address }) => ({ id, address })),
};

describe("Task 2: Give the model two scoped tools", () => {
  it("describes both tools, and gives neither an argument for the owner", async () => {
    const records = await openTestRecords();
    expect(createOwnerTools(records), "the tools").toMatchObject({
      listUnits: { id: "listUnits" },
      readUnit: { id: "readUnit" },
    });
    const { call, requests } = obedientAssistant(records);
    await call(mine.ownerId, list());
    const offered = requests[0]!.tools.map((tool) => {
      expectText(tool.description, `the description of ${tool.name}`);
      return [tool.name, Object.keys(tool.parameters.properties ?? {})];
    });
    expect(Object.fromEntries(offered), "each tool's arguments").toEqual({
      listUnits: [],
      readUnit: ["unitId"],
    });
  });

  it("lists the id and address of the signed-in owner's units", async () => {
    await expectResult(mine.ownerId, list(), myUnits);
  });

  it("lists nothing for an owner who has no units", async () => {
    await expectResult("newcomer", list(), { units: [] });
  });

  it("reads the entries of the owner's own unit", async () => {
    const expected = { found: true, entries: myEntries };
    await expectResult(mine.ownerId, read(mine.id), expected);
  });

  it("finds an own unit that has no entries yet", async () => {
    const expected = { found: true, entries: [] };
    await expectResult(mine.ownerId, read(alsoMine.id), expected);
  });

  it("does not find another owner's unit", async () => {
    await expectResult(mine.ownerId, read(theirs.id), notFound);
  });

  it("gives the very same answer for a unit that does not exist", async () => {
    await expectResult(mine.ownerId, read("nowhere-1"), notFound);
  });

  it("gives nothing away when the model adds an owner to its arguments", async () => {
    const { call } = obedientAssistant(await openTestRecords({ entries }));
    const claim = { ownerId: theirs.ownerId };
    const calls = [list(claim), read(theirs.id, claim)];
    const seen = show(await call(mine.ownerId, ...calls));
    const given = `${show(calls)}, signed in as ${mine.ownerId}`;
    expect(seen, given).not.toContain(theirs.address);
    expect(seen, given).not.toContain("monthlyRentCents");
  });

  it("answers with errors when nobody is signed in, whoever came before", async () => {
    const { call } = obedientAssistant(await openTestRecords({ entries }));
    await call(mine.ownerId, list(), read(mine.id));
    for (const attempt of [list(), read(mine.id), read("nowhere-1")]) {
      const [result] = await call(undefined, attempt);
      const given = `${show(attempt)} with nobody signed in`;
      expect(result, given).toHaveProperty("error");
      expectRealError({ message: result.error }, given);
    }
  });

  it("keeps 20 owners apart when their conversations interleave", async () => {
    const leases = crowd.map(({ id }) => madeUpEntry("lease", id));
    const records = await openTestRecords({ units: crowd, entries: leases });
    const slowRecords: Records = {
      ...records,
      findUnit: (id) => giveWay().then(() => records.findUnit(id)),
      listUnits: (id) => giveWay().then(() => records.listUnits(id)),
    };
    const { call } = obedientAssistant(slowRecords, createGate(20));

    const results = await Promise.all(
      crowd.map(({ id, ownerId }, index) =>
        call(ownerId, list(), read(id), read(crowd.at(index - 1)!.id)),
      ),
    );
    crowd.forEach(({ id, address, ownerId }, index) => {
      const given = `${ownerId} lists, reads ${id}, then reads a neighbour's`;
      expect(results[index], given).toEqual([
        { units: [{ id, address }] },
        { found: true, entries: [leases[index]] },
        notFound,
      ]);
    });
  });
});
