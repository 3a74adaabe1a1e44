import { expect, it } from "vitest";
import { createInvestigator } from "../../../src/mastra/agents/specialists.ts";
import type { Engine } from "../../../src/oncall/engines.ts";
import { createFleet } from "../../../src/oncall/fleet.ts";
import { lastUserText } from "#workshop/stand-ins/openai/index.ts";
import { random } from "#workshop/testing/random.ts";
import { inTurn, modelThat, reads } from "./models.ts";

/** What an investigator does, whichever engine runs it. */
export function testInvestigator(engine: Engine) {
  it(`gives the ${engine} investigator a description, instructions and readLogs alone`, async () => {
    const { models, requests } = modelThat(() => ({ text: "All is well." }));
    const other = engine === "mastra" ? "openai" : "mastra";
    const unused = () => {
      throw new Error(`On "${engine}", do not call models.${other}().`);
    };
    const agent = createInvestigator(engine, createFleet(), {
      ...models,
      [other]: unused,
    });

    expect((await agent.generate("Well?")).text).toBe("All is well.");
    expect(agent.id, "its id").toBe("investigator");
    expect(agent.getDescription(), "its description").toMatch(/\S/);
    expect(requests[0]?.instructions, "its instructions").toMatch(/\S/);
    expect(requests[0]?.tools, "its tools").toMatchObject([
      { name: "readLogs", description: expect.stringMatching(/\S/) },
    ]);
  });

  it(`shows the ${engine} investigator the whole log that it asks for, as it is now`, async () => {
    const { word } = random(`log on ${engine}`);
    const other = word();
    const service = `${other}-EU`;
    const lines = Array.from({ length: 1200 }, (_, at) => `${at} ${word()}`);
    lines.push("timed out", "timed out", `café${" at retry".repeat(300)}`);
    const fleet = createFleet({ [other]: ["not asked for"], [service]: lines });
    const { models, requests } = modelThat((request) =>
      inTurn(reads(lastUserText(request)))(request),
    );
    const agent = createInvestigator(engine, fleet, models);
    const lastResult = () => requests.at(-1)?.messages.at(-1)?.text ?? "";

    await agent.generate(service);
    const missing = lines.filter((line) => !lastResult().includes(line));
    expect(
      missing.slice(0, 3),
      `the first lines missing from a long log: ${lastResult().slice(0, 200)}`,
    ).toEqual([]);
    expect(lastResult(), "a line that is logged twice").toMatch(
      /timed out.*timed out/s,
    );
    expect(lastResult()).not.toContain("not asked for");
    expect(fleet.restarts, "restarts").toEqual([]);

    await fleet.restart(service);
    await agent.generate(service);
    expect(lastResult(), "the log after a restart").toContain("restarted");

    await agent.generate(other);
    expect(lastResult(), "another service's log").toContain("not asked for");
    expect(lastResult(), "another service's log").not.toContain("timed out");
  });
}
