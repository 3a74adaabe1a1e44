import { describe, expect, it } from "vitest";
import { fieldSchemas } from "../../../src/owners/entries.ts";
import { extractionInstructions } from "../../../src/owners/prompts.ts";
import { lastUserText } from "../../../src/stand-ins/openai/index.ts";
import {
  expectText,
  KINDS,
  madeUpEntry,
  mine,
  show,
  submits,
} from "../support/owners.ts";
import { random } from "../support/random.ts";
import { scriptedExtractor } from "./scripted.ts";

const lease = madeUpEntry("lease", mine.id);

describe("Task 3: Make the model hand in a form", () => {
  it.each(KINDS)("returns the submitted %s, with its kind", async (kind) => {
    const entry = madeUpEntry(kind, mine.id);
    const { extract } = scriptedExtractor(kind, submits(entry));
    const given = `the model replies ${show(submits(entry))}`;
    expect(await extract(), given).toEqual(entry);
  });

  it("offers one described tool, submit, with the fields of that kind", async () => {
    for (const kind of KINDS) {
      const reply = submits(madeUpEntry(kind, mine.id));
      const { agent, extract, requests } = scriptedExtractor(kind, reply);
      await extract();
      const { tools } = requests[0]!;
      const names = tools.map(({ name }) => name);
      expect(names, `the tools for a ${kind}`).toEqual(["submit"]);
      expect(await agent.listTools(), "the agent's tools").toMatchObject({
        submit: { id: "submit" },
      });
      expectText(tools[0]!.description, "the description of submit");
      expect(
        Object.keys(tools[0]!.parameters.properties ?? {}).sort(),
        `the arguments of submit for a ${kind}`,
      ).toEqual(Object.keys(fieldSchemas[kind].shape).sort());
    }
  });

  it("names the agent after its kind, and sends that kind's instructions", async () => {
    for (const kind of KINDS) {
      const reply = submits(madeUpEntry(kind, mine.id));
      const { agent, extract, requests } = scriptedExtractor(kind, reply);
      await extract();
      expect(agent.id, "the agent's id").toBe(`${kind}-extractor`);
      expect(requests[0]!.instructions, "the instructions").toContain(
        extractionInstructions(kind),
      );
    }
  });

  it("sends the prompt as the user's message", async () => {
    const prompt = `Tenant: ${random("prompt").word()}`;
    const { extract, requests } = scriptedExtractor("lease", submits(lease));
    await extract(prompt);
    expect(lastUserText(requests[0]!), "the user's message").toBe(prompt);
  });

  it("requires the model to call the tool", async () => {
    const { extract, requests } = scriptedExtractor("lease", submits(lease));
    await extract();
    expect(requests[0]!.toolChoice, "the request's tool choice").toBeOneOf([
      "required",
      { name: "submit" },
    ]);
  });

  it("asks the model once, and stops", async () => {
    const { extract, requests } = scriptedExtractor("lease", submits(lease));
    await extract();
    expect(requests.length, "requests to the model for one lease").toBe(1);
  });
});
