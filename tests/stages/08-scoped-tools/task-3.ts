import { describe, expect, it } from "vitest";
import { z } from "zod";
import { fieldSchemas, type Kind } from "../../../src/owners/entries.ts";
import { extractionInstructions } from "../../../src/owners/prompts.ts";
import { awkwardText } from "#workshop/testing/awkward.ts";
import {
  expectText,
  KINDS,
  madeUpEntry,
  mine,
  show,
  submits,
} from "#workshop/testing/owners.ts";
import { expectEqual } from "#workshop/testing/untidy.ts";
import { scriptedExtractor } from "./scripted.ts";

/** Extracts one good document of this kind. */
async function extractOne(kind: Kind) {
  const reply = submits(madeUpEntry(kind, mine.id));
  const { agent, extract, requests } = await scriptedExtractor(kind, reply);
  await extract();
  return { agent, requests, request: requests[0]! };
}

const AWKWARD_FIELDS = {
  lease: { tenant: `  O'Neil &  ${"Sons ".repeat(80)}`, monthlyRentCents: 0 },
  invoice: { supplier: " acme\nLTD ", amountCents: -4500 },
  // It does not add up. Saying so is the job of task 5.
  statement: {
    month: "1999-12",
    lines: Array.from({ length: 60 }, (_, index) => ({
      label: " Fee",
      amountCents: (index % 3) - 1,
    })),
    totalCents: 7,
  },
};

describe("Task 3: Make the model hand in a form", () => {
  it.each(KINDS)("returns the submitted %s, with its kind", async (kind) => {
    const entry = madeUpEntry(kind, mine.id);
    const { extract } = await scriptedExtractor(kind, submits(entry));
    const given = `the model replies ${show(submits(entry))}`;
    expect(await extract(), given).toEqual(entry);
  });

  it("changes no field, and lets the model add none", async () => {
    for (const kind of KINDS) {
      const fields = { unitId: " Flat-B ", ...AWKWARD_FIELDS[kind] };
      const sent = { ...fields, kind: "receipt", paid: true };
      const toolCalls = [{ name: "submit", arguments: sent }];
      const { extract } = await scriptedExtractor(kind, { toolCalls });
      const given = `an untidy ${kind}, sent with the extra keys kind and paid`;
      expect(await extract(), given).toEqual({ ...fields, kind });
    }
  });

  it("offers one described tool, submit, with the fields of that kind", async () => {
    for (const kind of KINDS) {
      const { agent, request } = await extractOne(kind);
      const names = request.tools.map(({ name }) => name);
      expect(names, `the tools for a ${kind}`).toEqual(["submit"]);
      expectText(request.tools[0]!.description, "the description of submit");
      const { submit } = (await agent.listTools()) as {
        submit: { id: string; inputSchema: z.ZodType };
      };
      expect(submit.id, "the tool's id").toBe("submit");
      expect(
        z.toJSONSchema(submit.inputSchema).properties,
        `the arguments of submit for a ${kind}`,
      ).toEqual(z.toJSONSchema(fieldSchemas[kind]).properties);
    }
  });

  it("names the agent after its kind, and sends that kind's instructions", async () => {
    for (const kind of KINDS) {
      const { agent, request } = await extractOne(kind);
      expect(agent.id, "the agent's id").toBe(`${kind}-extractor`);
      expect(request.instructions, `the instructions for a ${kind}`).toBe(
        extractionInstructions(kind),
      );
    }
  });

  it("sends each prompt unchanged, as the only message", async () => {
    const reply = submits(madeUpEntry("lease", mine.id));
    const { extract, requests } = await scriptedExtractor(
      "lease",
      reply,
      reply,
    );
    for (const text of ["Tenant: Ada", awkwardText()]) {
      await extract(text);
      expectEqual(
        requests.at(-1)!.messages,
        [{ role: "user", text }],
        "the messages sent",
      );
    }
  });

  it("requires the model to call the tool, and asks it once", async () => {
    for (const kind of KINDS) {
      const { request, requests } = await extractOne(kind);
      expect(request.toolChoice, `the tool choice for a ${kind}`).toBeOneOf([
        "required",
        { name: "submit" },
      ]);
      expect(requests.length, `requests to the model for one ${kind}`).toBe(1);
    }
  });
});
