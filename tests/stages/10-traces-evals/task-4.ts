import type { SpanRecord } from "@mastra/core/storage";
import { describe, expect, it } from "vitest";
import { DEFAULT_MODELS } from "../../../src/default-models.ts";
import { ask, loadSpans } from "../../../src/quality/recorded.ts";
import { summariseTrace } from "../../../src/quality/traces.ts";
import { random } from "../support/random.ts";
import { openOffice, QUESTION, REPLY } from "./office.ts";

const { int, shuffle } = random("spans");
const START = Date.UTC(2027, 0, int(1, 28), int(0, 23));
const PRICES = {
  large: { input: 2, output: 8 },
  small: { input: 0.5, output: 1 },
  local: { input: 0, output: 0 },
};

/** A span that runs from one millisecond of the run to another. */
function span(spanType: string, from: number, to: number, fields = {}) {
  const [startedAt, endedAt] = [new Date(START + from), new Date(START + to)];
  return {
    spanType,
    name: `a ${spanType} span`,
    parentSpanId: "root",
    error: null,
    startedAt,
    endedAt,
    ...fields,
  } as SpanRecord;
}

const root = span("agent_run", 0, 2000, { parentSpanId: null });

const tool = (entityId: string, from: number, to: number, fields = {}) =>
  span("tool_call", from, to, { entityId, ...fields });

function model(
  name: string,
  from: number,
  inputTokens: number,
  outputTokens: number,
) {
  return span("model_inference", from, from + 300, {
    attributes: { model: name, usage: { inputTokens, outputTokens } },
  });
}

const summarise = (...spans: SpanRecord[]) =>
  summariseTrace([...spans, root], PRICES);

describe("Task 4: Read a trace", () => {
  it("reports a model call with its time, tokens and cost", () => {
    expect(
      summarise(model("large", 40, 1000, 250)).calls,
      "the calls for 1000 tokens in at $2 a million, and 250 out at $8",
    ).toEqual([
      {
        kind: "model",
        name: "large",
        startMs: 40,
        durationMs: 300,
        failed: false,
        inputTokens: 1000,
        outputTokens: 250,
        costUsd: expect.closeTo(0.004, 9),
      },
    ]);
  });

  it("reports a tool call, which uses no tokens and costs nothing", () => {
    expect(
      summarise(tool("readUnit", 500, 520)).calls,
      "the calls for a tool that ran from 500 to 520 ms",
    ).toEqual([
      {
        kind: "tool",
        name: "readUnit",
        startMs: 500,
        durationMs: 20,
        failed: false,
        inputTokens: 0,
        outputTokens: 0,
        costUsd: 0,
      },
    ]);
  });

  it("marks the calls whose spans have an error", () => {
    const error = { message: "It broke." };
    const { calls } = summarise(tool("a", 1, 2, { error }), tool("b", 3, 4), {
      ...model("large", 5, 0, 0),
      error,
    });
    expect(
      calls.map(({ failed }) => failed),
      "failed, for a broken tool, a sound one and a broken model call",
    ).toEqual([true, false, true]);
  });

  it("lists calls in the order they began, however the spans arrive", () => {
    const spans = [
      tool("a", 9, 1900),
      model("large", 80, 1, 1),
      tool("b", 100, 110),
      model("small", 1000, 1, 1),
    ];
    for (const arrived of [spans.toReversed(), shuffle(spans)]) {
      expect(
        summarise(...arrived).calls.map(({ startMs }) => startMs),
        "the calls' start times",
      ).toEqual([9, 80, 100, 1000]);
    }
  });

  it("adds up tokens and cost, each model at its own price", () => {
    const [a, b, c, d] = [int(1, 9000), int(1, 900), int(1, 9000), int(1, 900)];
    expect(
      summarise(
        model("large", 0, a, b),
        tool("a", 400, 410),
        model("small", 500, c, d),
      ),
      `the totals for ${a} in and ${b} out on large, then ${c} in and ${d} out on small`,
    ).toMatchObject({
      inputTokens: a + c,
      outputTokens: b + d,
      costUsd: expect.closeTo((a * 2 + b * 8 + c * 0.5 + d) / 1e6, 9),
    });
  });

  it("takes the run's duration from the root, since calls overlap", () => {
    expect(
      summarise(tool("a", 10, 1500), tool("b", 10, 1500)).durationMs,
      "the duration of a 2000 ms run with two tools at once",
    ).toBe(2000);
  });

  it("says that a cost is unknown when a model has no price", () => {
    const { calls, costUsd, inputTokens } = summarise(
      model("local", 0, 10, 1),
      model("brand-new", 400, 20, 1),
    );
    expect(
      calls.map((call) => call.costUsd),
      "the costs of a free model and an unpriced one",
    ).toEqual([0, null]);
    expect(
      { costUsd, inputTokens },
      "the totals with an unpriced model",
    ).toEqual({ costUsd: null, inputTokens: 30 });
  });

  it("gives zeros for a run with no calls", () => {
    expect(
      summarise(span("processor_run", 1, 2)),
      "the summary of a run with no model or tool calls",
    ).toEqual({
      calls: [],
      durationMs: 2000,
      inputTokens: 0,
      outputTokens: 0,
      costUsd: 0,
    });
  });

  it("counts each token once in a real trace", async () => {
    const { app, models } = await openOffice();
    models.script(
      {
        toolCalls: [{ name: "listUnits", arguments: {} }],
        usage: { inputTokens: 300, outputTokens: 20 },
      },
      { text: REPLY, usage: { inputTokens: 700, outputTokens: 80 } },
    );
    const { traceId } = await ask(app, "priya", QUESTION);
    const { calls, ...totals } = summariseTrace(await loadSpans(app, traceId), {
      [DEFAULT_MODELS.strong]: PRICES.large,
    });
    expect(
      calls.map(({ name }) => name).sort(),
      "the calls of a run that used one tool",
    ).toEqual([DEFAULT_MODELS.strong, DEFAULT_MODELS.strong, "listUnits"]);
    expect(
      totals,
      "the totals for 300 + 700 tokens in, and 20 + 80 out",
    ).toMatchObject({
      inputTokens: 1000,
      outputTokens: 100,
      costUsd: expect.closeTo(0.0028, 9),
    });
  });
});
