import { describe, expect, it } from "vitest";
import { createExtractWorkflow } from "../../../src/memes/extract.ts";
import {
  createOpenAIStandIn,
  type ScriptEntry,
} from "../../../src/stand-ins/openai/index.ts";
import {
  failedAt,
  register,
  someAnalysis,
  someComplaint,
  start,
  succeeded,
} from "../support/memes.ts";
import { random } from "../support/random.ts";

const STEP = "extract-frustration";
const dice = random("extract");
const complaint = someComplaint(dice);
const analysis = someAnalysis(dice);
const { isEnglish: _, ...fields } = analysis;

function build(...script: ScriptEntry[]) {
  const { model, requests } = createOpenAIStandIn({ script });
  return { workflow: createExtractWorkflow(model()), requests };
}

async function extract(complaint: string, ...script: ScriptEntry[]) {
  const { workflow, requests } = build(...script);
  register(workflow);
  return { run: await start(workflow, { complaint }), requests };
}

describe("Task 4: Make it a workflow", () => {
  it("commits a workflow of one step, and calls no model yet", () => {
    const { workflow, requests } = build();
    expect(workflow.id, "workflow.id").toBe("extract");
    expect(Object.keys(workflow.steps), "its steps").toEqual([STEP]);
    expect(workflow.committed, "workflow.committed").toBe(true);
    expect(requests, "calls to the model").toEqual([]);
  });

  it("turns a complaint into exactly the five fields of a Frustration", async () => {
    const { run, requests } = await extract(complaint, { json: analysis });
    expect(run, complaint).toEqual(succeeded({ text: complaint, ...fields }));
    expect(requests[0]?.text, "the request").toContain(complaint);
    expect(requests[0]?.instructions, "the analyst's instructions").toMatch(
      /\S/,
    );
  });

  it("takes the text from the trimmed complaint, not from the model", async () => {
    const text = `Café “Wi-Fi” <b>dies</b> 💀\n${complaint}`;
    const json = { ...analysis, text: "The user dislikes networks." };
    const { run, requests } = await extract(`  ${text}\r\n`, { json });
    expect(run, `when the model sends ${JSON.stringify(json)}`).toEqual(
      succeeded({ text, ...fields }),
    );
    expect(requests[0]?.schema?.required, "the fields asked for").not.toContain(
      "text",
    );
  });

  it("repairs an analysis that breaks the schema", async () => {
    const loud = { json: { ...analysis, intensity: 11 } };
    const { run } = await extract(complaint, loud, { json: analysis });
    expect(run, "after intensity 11, then a valid reply").toEqual(
      succeeded({ text: complaint, ...fields }),
    );
  });

  it.each([
    { kind: "an empty", text: " \n", words: "empty" },
    { kind: "a huge", text: "ugh ".repeat(501), words: "too long" },
  ])(
    "stops $kind complaint at the step, before any call",
    async ({ text, words }) => {
      const { run, requests } = await extract(text, { json: analysis });
      expect(run, `a complaint of ${text.length} characters`).toEqual(
        failedAt(STEP, words),
      );
      expect(requests, "calls to the model").toEqual([]);
    },
  );

  it("stops a complaint that is not in English, and says so", async () => {
    const json = { ...analysis, isEnglish: false };
    const { run, requests } = await extract(
      "Le wifi est nul",
      { json },
      { json },
    );
    expect(run, "with isEnglish false").toEqual(failedAt(STEP, /English/i));
    expect(requests.length, "calls to the model").toBe(1);
  });

  it("fails at the step with the model's words when it refuses", async () => {
    const { run } = await extract(complaint, {
      refusal: "I would rather not.",
    });
    expect(run, "when the model refuses").toEqual(
      failedAt(STEP, "I would rather not."),
    );
  });
});
