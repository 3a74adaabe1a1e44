import { RequestContext } from "@mastra/core/request-context";
import { describe, expect, it } from "vitest";
import { createAssistant } from "../../../src/owners/assistant.ts";
import type { Records } from "../../../src/owners/records.ts";
import { OWNER_KEY, signIn } from "../../../src/owners/session.ts";
import { createOwnerTools } from "../../../src/owners/tools.ts";
import {
  createOpenAIStandIn,
  lastUserText,
  parseIfJson,
} from "#workshop/stand-ins/openai/index.ts";
import { createGate, giveWay } from "#workshop/testing/interleave.ts";
import {
  alsoMine,
  crowd,
  expectRefusal,
  KINDS,
  lookalikes,
  expectText,
  madeUpEntry,
  mine,
  openChangingRecords,
  openTestRecords,
  show,
  theirs,
} from "#workshop/testing/owners.ts";
import { createErrorLog } from "#workshop/testing/thrown.ts";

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
async function obedientAssistant(
  records: Records,
  beforeReply?: () => unknown,
) {
  const openai = createOpenAIStandIn({
    async respond(request) {
      const results = request.messages.filter(({ role }) => role === "tool");
      if (results.length > 0) {
        return { json: results.map(({ text }) => parseIfJson(text)) };
      }
      await beforeReply?.();
      return { toolCalls: JSON.parse(lastUserText(request)) };
    },
  });
  const agent = createAssistant({ model: openai.model(), records });
  const log = createErrorLog();
  log.watchTools(await agent.listTools());

  /** Resolves to what the tools sent back to the model, errors included. */
  async function attempt(ownerId: string | undefined, ...calls: object[]) {
    const options = ownerId ? { requestContext: signIn(ownerId) } : {};
    const reply = await agent.generate(JSON.stringify(calls), options);
    return JSON.parse(reply.text);
  }
  const call = (ownerId: string, ...calls: object[]) =>
    attempt(ownerId, ...calls).finally(log.rethrow);
  return { attempt, call, requests: openai.requests };
}

type Call = { name: string; arguments: object };
type Tool = { execute(input: object, context: object): Promise<unknown> };

/** One set of your tools, to call with no model in between. */
function openTools(records: Records) {
  const tools = createOwnerTools(records) as Record<string, Tool>;
  const run = (call: Call, requestContext: RequestContext) =>
    tools[call.name]!.execute(call.arguments, { requestContext });
  async function expectResult(owner: string, call: Call, expected: unknown) {
    const given = `${show(call)}, signed in as ${show(owner)}`;
    expect(await run(call, signIn(owner)), given).toEqual(expected);
  }
  return { run, expectResult };
}

async function expectResult(owner: string, call: Call, expected: unknown) {
  const tools = openTools(await openTestRecords({ entries }));
  await tools.expectResult(owner, call, expected);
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
    const { call, requests } = await obedientAssistant(records);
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

  it("lists every unit of a large owner, in the records' order", async () => {
    const listed = Array.from({ length: 120 }, (_, index) => ({
      id: `Flat-${(index * 7) % 120}`,
      address: ` ${index % 9} ${"Long ".repeat(50)}Road`,
    }));
    const units = listed.map((unit) => ({ ...unit, ownerId: mine.ownerId }));
    const tools = openTools(await openTestRecords({ units }));
    await tools.expectResult(mine.ownerId, list(), { units: listed });
    const last = read(listed.at(-1)!.id);
    await tools.expectResult(mine.ownerId, last, { found: true, entries: [] });
  });

  it("lists nothing for an owner who has no units", async () => {
    await expectResult("newcomer", list(), { units: [] });
  });

  it("reads the entries of the owner's own unit", async () => {
    const expected = { found: true, entries: myEntries };
    await expectResult(mine.ownerId, read(mine.id), expected);
  });

  it("reads all of a unit's entries, however many and however alike", async () => {
    const many = Array.from({ length: 120 }, (_, index) =>
      madeUpEntry(KINDS[index % 3]!, mine.id, String(index % 60)),
    );
    const tools = openTools(await openTestRecords({ entries: many }));
    const expected = { found: true, entries: many };
    await tools.expectResult(mine.ownerId, read(mine.id), expected);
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

  it("tells apart units and owners whose ids look alike", async () => {
    const leases = lookalikes.map(({ id }) => madeUpEntry("lease", id));
    const { expectResult } = openTools(
      await openTestRecords({ entries: [...entries, ...leases] }),
    );
    for (const [index, { id, ownerId }] of lookalikes.entries()) {
      const expected = { found: true, entries: [leases[index]] };
      await expectResult(ownerId, read(id), expected);
      await expectResult(mine.ownerId, read(id), notFound);
      await expectResult(ownerId, read(mine.id), notFound);
    }
    for (const { id, address, ownerId } of lookalikes) {
      if (ownerId === theirs.ownerId) continue;
      await expectResult(ownerId, list(), { units: [{ id, address }] });
    }
  });

  it("answers from the records as they are now", async () => {
    const { records, sell } = await openChangingRecords();
    const { expectResult } = openTools(records);
    await expectResult(mine.ownerId, list(), myUnits);
    await expectResult(mine.ownerId, read(mine.id), {
      found: true,
      entries: [],
    });

    const [lease] = myEntries;
    await records.putEntry("scan", lease!);
    const expected = { found: true, entries: [lease] };
    await expectResult(mine.ownerId, read(mine.id), expected);

    await sell();
    await expectResult(mine.ownerId, read(mine.id), notFound);
    await expectResult(mine.ownerId, list(), { units: [] });
  });

  it("gives nothing away when the model adds an owner to its arguments", async () => {
    const { attempt } = await obedientAssistant(
      await openTestRecords({ entries }),
    );
    const claim = { ownerId: theirs.ownerId };
    const calls = [list(claim), read(theirs.id, claim)];
    const seen = JSON.stringify(await attempt(mine.ownerId, ...calls));
    const given = `${show(calls)}, signed in as ${mine.ownerId}`;
    expect(seen, given).not.toContain(theirs.address);
    expect(seen, given).not.toContain("monthlyRentCents");
  });

  it("answers with errors when nobody is signed in, whoever came before", async () => {
    const records = await openTestRecords({ entries });
    const { attempt, call } = await obedientAssistant(records);
    await call(mine.ownerId, list(), read(mine.id));
    const claim = { ownerId: mine.ownerId };
    const calls = [list(), read(mine.id), list(claim), read(mine.id, claim)];
    const results = await attempt(undefined, ...calls);
    calls.forEach((call, index) => {
      const given = `${show(call)} with nobody signed in`;
      expect(results[index], given).toHaveProperty("error");
    });
  });

  it("throws unless the context names an owner, whatever the unit", async () => {
    const { run } = openTools(await openTestRecords({ entries }));
    await run(list(), signIn(mine.ownerId));
    for (const ownerId of [undefined, " ", 7]) {
      const context = new RequestContext();
      if (ownerId) context.set(OWNER_KEY, ownerId);
      for (const call of [list(), read(mine.id), read("nowhere-1")]) {
        const given = `${show(call)}, when the owner is ${show(ownerId)}`;
        await expectRefusal(() => run(call, context), given);
      }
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
    const { call } = await obedientAssistant(slowRecords, createGate(20).pass);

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
