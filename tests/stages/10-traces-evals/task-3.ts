import { describe, expect, it, onTestFinished } from "vitest";
import { DEFAULT_MODELS } from "../../../src/default-models.ts";
import { openRecords } from "../../../src/owners/records.ts";
import { signIn } from "../../../src/owners/session.ts";
import { ask, loadSpans } from "../../../src/quality/recorded.ts";
import { modelCallOf, rootOf } from "../../../src/quality/spans.ts";
import { lastUserText } from "../../../src/stand-ins/openai/index.ts";
import { createGate, giveWay } from "../support/interleave.ts";
import { random } from "../support/random.ts";
import { openOffice, QUESTION, REPLY, savedScores, UNITS } from "./office.ts";

describe("Task 3: One composition root", () => {
  it("registers the assistant, the import, the scorers and the storage", async () => {
    const { app, scorerKeys, storage } = await openOffice();
    expect(
      app.getAgent("assistant").id,
      "the agent under the key assistant",
    ).toBe("owner-assistant");
    expect(
      app.getWorkflow("importDocuments").id,
      "the workflow under the key importDocuments",
    ).toBe("import-documents");
    for (const id of ["language", "conciseness", "relevance"] as const) {
      expect(scorerKeys, "the keys under scorers").toContain(id);
      expect(app.getScorer(id).id, `the scorer under the key ${id}`).toBe(id);
    }
    expect(app.getStorage()?.id, "the id of the app's storage").toBe(
      storage.id,
    );
  });

  it("refuses an unknown backend, naming it and the known ones", async () => {
    const backend = random("backend").word();
    const outcome = await openOffice(undefined, { backend }).then(
      () => "no error",
      String,
    );
    for (const name of [backend, "large", "small"]) {
      expect(outcome, `the error for the backend ${backend}`).toMatch(
        new RegExp(`\\b${name}\\b`),
      );
    }
  });

  it("answers with the backend that the options name", async () => {
    const { app, models } = await openOffice(undefined, { backend: "small" });
    const { text } = await ask(app, "priya", QUESTION);
    expect(text, "the assistant's reply").toBe(REPLY);
    expect(
      models.requests.map(({ model }) => model),
      "the models called when the backend is small",
    ).toEqual([DEFAULT_MODELS.cheap]);
  });

  it("imports documents from the given records, with that backend too", async () => {
    const upload = {
      id: "scan",
      ownerId: "priya",
      name: "scan.pdf",
      kind: "invoice",
      text: "Invoice",
    } as const;
    const records = await openRecords(":memory:", {
      units: [],
      documents: [upload],
    });
    onTestFinished(() => records.close());
    const { app, models } = await openOffice(undefined, {
      backend: "small",
      records,
    });
    const run = await app.getWorkflow("importDocuments").createRun();
    await run.start({ inputData: {}, requestContext: signIn("priya") });
    expect(
      models.requests[0]?.model,
      "the model that reads a document when the backend is small",
    ).toBe(DEFAULT_MODELS.cheap);
  });

  it("samples the judge at the given rate, and the free scorers not at all", async () => {
    const sampleRate = random("rate").int(1, 99) / 100;
    const { app } = await openOffice(undefined, { sampleRate });
    const attached = Object.values(
      await app.getAgent("assistant").listScorers(),
    );
    const rates = attached.map(({ scorer, sampling }) => [
      scorer.id,
      sampling?.type === "ratio" ? sampling.rate : 1,
    ]);
    expect(
      Object.fromEntries(rates),
      `the share of replies that each scorer marks when sampleRate is ${sampleRate}`,
    ).toEqual({
      language: 1,
      conciseness: 1,
      relevance: sampleRate,
    });
  });

  it("scores a live reply in the background, with the given judge", async () => {
    const { app, judge, storage } = await openOffice(undefined, {
      sampleRate: 1,
    });
    const { traceId } = await ask(app, "priya", QUESTION);
    // Nothing announces a background score, so look until all three are there.
    let saved = {};
    for (let turn = 0; turn < 500 && Object.keys(saved).length < 3; turn++) {
      await giveWay();
      saved = await savedScores(storage, traceId);
    }
    expect(saved, "the scores saved when sampleRate is 1").toEqual({
      language: 1,
      conciseness: 1,
      relevance: 0.5,
    });
    expect(judge.requests.length, "the number of calls to the judge").toBe(1);
  });

  it("stores a trace that names the service and the owner", async () => {
    const { app } = await openOffice();
    const { traceId } = await ask(app, "tobias", QUESTION);
    const { metadata } = rootOf(await loadSpans(app, traceId));
    expect(metadata?.ownerId, "ownerId in the root span's metadata").toBe(
      "tobias",
    );
    expect(
      app.observability.getDefaultInstance()?.getConfig().serviceName,
      "the service name",
    ).toBe("owners");
  });

  it("keeps every span with its own run when 20 runs interleave", async () => {
    const beforeTool = createGate(UNITS.length);
    const afterTool = createGate(UNITS.length);
    const { app } = await openOffice(async (request) => {
      const unitId = lastUserText(request);
      const usage = {
        inputTokens: 100 + UNITS.findIndex(({ id }) => id === unitId),
        outputTokens: 1,
      };
      if (request.messages.at(-1)?.role === "tool") {
        await afterTool.pass();
        return { text: `Read ${unitId}`, usage };
      }
      await beforeTool.pass();
      return {
        toolCalls: [{ name: "readUnit", arguments: { unitId } }],
        usage,
      };
    });

    const runs = await Promise.all(
      UNITS.map(({ id, ownerId }) => ask(app, ownerId, id)),
    );
    expect(
      [beforeTool.held(), afterTool.held()],
      "runs that were with the model at once, before and after the tool",
    ).toEqual([20, 20]);
    for (const [index, { id, ownerId }] of UNITS.entries()) {
      const spans = await loadSpans(app, runs[index]!.traceId);
      const ofType = (type: string) =>
        spans.filter(({ spanType }) => spanType === type);
      const ids = spans.map(({ spanId }) => spanId);
      expect(
        {
          questions: ofType("agent_run").map(({ input }) => input),
          owners: [...new Set(spans.map(({ metadata }) => metadata?.ownerId))],
          toolInputs: ofType("tool_call").map(({ input }) => input),
          tokens: ofType("model_inference").map(
            (span) => modelCallOf(span).usage.inputTokens,
          ),
          withoutParent: spans.filter(
            ({ parentSpanId }) => !ids.includes(parentSpanId ?? ""),
          ).length,
        },
        `the trace of ${ownerId}, who asked about ${id}`,
      ).toEqual({
        questions: [id],
        owners: [ownerId],
        toolInputs: [{ unitId: id }],
        tokens: [100 + index, 100 + index],
        withoutParent: 1,
      });
    }
  });
});
