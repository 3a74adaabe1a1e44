import { describe, expect, it } from "vitest";
import { createExtractWorkflow } from "../../../src/memes/extract.ts";
import {
  createOpenAIStandIn,
  type ScriptEntry,
} from "#workshop/stand-ins/openai/index.ts";
import {
  expectFailure,
  expectResult,
  expectTold,
  register,
  someAnalysis,
  someComplaint,
  start,
} from "#workshop/testing/memes.ts";
import { random } from "#workshop/testing/random.ts";
import { expectFits } from "#workshop/testing/schemas.ts";

const STEP = "extract-frustration";
const dice = random("extract");
const complaint = someComplaint(dice);
const analysis = someAnalysis(dice);
const { isEnglish: _, ...fields } = analysis;
const frustration = { text: complaint, ...fields };
const loud = { json: { ...analysis, intensity: 11 } };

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

  it("declares that it takes a request and gives a Frustration", async () => {
    const { inputSchema, outputSchema } = build().workflow;
    await expectFits(inputSchema, { complaint }, "the workflow's inputSchema");
    await expectFits(outputSchema, frustration, "the workflow's outputSchema");
  });

  it("turns a complaint into exactly the five fields of a Frustration", async () => {
    const { run, requests } = await extract(complaint, { json: analysis });
    expectResult(run, frustration, "a valid analysis of a long complaint");
    expect(requests.length, "calls to the model").toBe(1);
    expectTold(requests[0]?.text, [complaint], "The request");
    expect(requests[0]?.instructions, "the analyst's instructions").toMatch(
      /\S/,
    );
  });

  it("analyses each run's complaint afresh", async () => {
    const answers = [
      {
        mood: "resigned",
        category: "other",
        intensity: 1,
        keywords: ["b", "a", "b"],
      },
      { mood: "anxious", category: "people", intensity: 5, keywords: ["Ugh"] },
    ];
    const { workflow } = build(
      ...answers.map((json) => ({ json: { ...json, isEnglish: true } })),
    );
    register(workflow);
    for (const answer of answers) {
      const run = await start(workflow, { complaint: "?" });
      expectResult(
        run,
        { text: "?", ...answer },
        `the model sends ${JSON.stringify(answer)}`,
      );
    }
  });

  it("takes the text from the trimmed complaint, not from the model", async () => {
    const json = { ...analysis, text: "The user dislikes networks." };
    const { run, requests } = await extract(`  ${complaint}\r\n`, { json });
    expectResult(run, frustration, `the model sends ${JSON.stringify(json)}`);
    expect(requests[0]?.schema?.required, "the fields asked for").not.toContain(
      "text",
    );
  });

  it("repairs an analysis that breaks the schema", async () => {
    const { run } = await extract(complaint, loud, loud, { json: analysis });
    expectResult(run, frustration, "intensity 11 twice, then a valid reply");
  });

  it.each([
    { kind: "an empty", text: " \n", words: "empty" },
    { kind: "a huge", text: "ugh ".repeat(501), words: "too long" },
  ])(
    "stops $kind complaint at the step, before any call",
    async ({ text, words }) => {
      const { run, requests } = await extract(text, { json: analysis });
      expectFailure(
        run,
        STEP,
        words,
        `a complaint of ${text.length} characters`,
      );
      expect(requests, "calls to the model").toEqual([]);
    },
  );

  it("stops a complaint that is not in English, and says so", async () => {
    const json = { ...analysis, isEnglish: false };
    for (const text of ["Le wifi est nul, je déteste ça", "Nul"]) {
      const { run, requests } = await extract(
        text,
        { json },
        { json: analysis },
      );
      expectFailure(run, STEP, /English/i, "isEnglish is false");
      expect(requests.length, "calls to the model").toBe(1);
    }
  });

  it.each([
    {
      trouble: "refuses",
      script: [{ refusal: "I would rather not." }],
      words: "I would rather not.",
    },
    {
      trouble: "is down",
      script: [{ failure: "server" as const }],
      words: "HTTP 500",
    },
  ])(
    "fails at the step, with the cause, when the model $trouble",
    async ({ trouble, script, words }) => {
      const { run, requests } = await extract(complaint, ...script, {
        json: analysis,
      });
      expectFailure(run, STEP, words, `the model ${trouble}`);
      expect(requests.length, "calls to the model").toBe(script.length);
    },
  );

  it("fails at the step, with the evidence, when the analysis stays invalid", async () => {
    const { run } = await extract(complaint, loud, loud, loud, {
      json: analysis,
    });
    expectFailure(
      run,
      STEP,
      '"intensity":11',
      "three replies have intensity 11",
    );
  });
});
