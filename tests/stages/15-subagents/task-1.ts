import { describe, expect, it } from "vitest";
import { createWriter } from "../../../src/mastra/agents/specialists.ts";
import { testInvestigator } from "./investigator.ts";
import { modelThat } from "./models.ts";

describe("Task 1: Hire two specialists", () => {
  it("gives the writer a description and instructions, and no tools", async () => {
    const { model, requests } = modelThat(() => ({ text: "We are on it." }));
    createWriter(modelThat(() => ({ text: "Another writer." })).model);
    const writer = createWriter(model);

    expect((await writer.generate("A note.")).text).toBe("We are on it.");
    expect(writer.id, "its id").toBe("writer");
    expect(writer.getDescription(), "its description").toMatch(/\S/);
    expect(requests[0]?.instructions, "its instructions").toMatch(/\S/);
    expect(requests[0]?.tools, "its tools").toEqual([]);
  });

  testInvestigator("mastra");
});
