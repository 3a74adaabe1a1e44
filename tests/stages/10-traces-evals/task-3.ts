import { describe, expect, it, onTestFinished } from "vitest";
import { DEFAULT_MODELS } from "../../../src/default-models.ts";
import { openRecords } from "../../../src/owners/records.ts";
import { signIn } from "../../../src/owners/session.ts";
import { ask, loadSpans } from "../../../src/quality/recorded.ts";
import { modelCallOf, rootOf } from "../../../src/quality/spans.ts";
import {
  createOpenAIStandIn,
  lastUserText,
} from "#workshop/stand-ins/openai/index.ts";
import { lookalikesOf } from "#workshop/testing/awkward.ts";
import { expectWords } from "#workshop/testing/causes.ts";
import { createGate, giveWay } from "#workshop/testing/interleave.ts";
import { KINDS } from "#workshop/testing/owners.ts";
import { random } from "#workshop/testing/random.ts";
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
    const { model } = createOpenAIStandIn();
    const names = [
      "large",
      ...Array.from({ length: 12 }, (_, index) => `spare-${index + 10}`),
    ];
    const backends = Object.fromEntries(names.map((name) => [name, model()]));
    for (const backend of [
      random("backend").word(),
      ...lookalikesOf("large"),
      "",
    ]) {
      const given = `the backend "${backend}", when there are large and 12 spares`;
      const error = await openOffice(undefined, { backends, backend }).then(
        () => expect.fail(`createApp should throw for ${given}.`),
        (thrown) => thrown,
      );
      for (const name of [...names, backend]) expectWords(error, name, given);
    }
  });

  it("answers with the backend that the options name", async () => {
    const { model, requests } = createOpenAIStandIn({
      script: [{ text: REPLY }],
    });
    const backends = {
      small: model(DEFAULT_MODELS.strong),
      "Small 2": model(DEFAULT_MODELS.strong),
      Small: model(DEFAULT_MODELS.cheap),
    };
    const { app } = await openOffice(undefined, { backends, backend: "Small" });
    const { text } = await ask(app, "priya", QUESTION);
    expect(text, "the assistant's reply").toBe(REPLY);
    expect(
      requests.map(({ model }) => model),
      'the models called when the backend is "Small"',
    ).toEqual([DEFAULT_MODELS.cheap]);
  });

  it("imports documents from the given records, with that backend too", async () => {
    const documents = KINDS.map((kind) => ({
      id: kind,
      ownerId: "priya",
      name: `${kind}.pdf`,
      kind,
      text: kind,
    }));
    const records = await openRecords(":memory:", {
      units: [],
      documents,
    });
    onTestFinished(() => records.close());
    const { app, models, judge } = await openOffice(undefined, {
      backend: "small",
      records,
    });
    const run = await app.getWorkflow("importDocuments").createRun();
    await run.start({ inputData: {}, requestContext: signIn("priya") });
    expect(
      [...new Set(models.requests.map(({ model }) => model))],
      "the models that read the documents when the backend is small",
    ).toEqual([DEFAULT_MODELS.cheap]);
    expect(judge.requests.length, "documents sent to the judge").toBe(0);
  });

  it("samples the judge at the given rate, and the free scorers not at all", async () => {
    for (const sampleRate of [random("rate").int(1, 99) / 100, 0, 0.0004]) {
      const { app } = await openOffice(undefined, { sampleRate });
      const attached = Object.values(
        await app.getAgent("assistant").listScorers(),
      );
      const rates = attached.map(
        ({ scorer, sampling }) =>
          `${scorer.id} ${sampling?.type === "ratio" ? sampling.rate : 1}`,
      );
      expect(
        rates.sort(),
        `the share of replies that each scorer marks when sampleRate is ${sampleRate}`,
      ).toEqual(["conciseness 1", "language 1", `relevance ${sampleRate}`]);
    }
  });

  it("scores a live reply in the background, with the given judge", async () => {
    const { app, judge, storage } = await openOffice(undefined, {
      sampleRate: 1,
    });
    const { traceId } = await ask(app, "priya", QUESTION);
    // Nothing announces a background score, so look until all three are there.
    let saved: string[] = [];
    for (let turn = 0; turn < 500 && saved.length < 3; turn++) {
      await giveWay();
      saved = await savedScores(storage, traceId);
    }
    expect(saved, "the scores saved when sampleRate is 1").toEqual([
      "conciseness 1",
      "language 1",
      "relevance 0.5",
    ]);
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
