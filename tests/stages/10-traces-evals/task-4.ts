import type { SpanRecord } from "@mastra/core/storage";
import { describe, expect, it } from "vitest";
import { DEFAULT_MODELS } from "../../../src/default-models.ts";
import { PRICES as EXAMPLE_PRICES } from "../../../src/quality/prices.ts";
import { ask, loadSpans } from "../../../src/quality/recorded.ts";
import { summariseTrace } from "../../../src/quality/traces.ts";
import { lookalikesOf } from "#workshop/testing/awkward.ts";
import { random } from "#workshop/testing/random.ts";
import { openOffice, QUESTION, REPLY } from "./office.ts";

const { int, shuffle } = random("spans");
const START = Date.UTC(2027, 0, int(1, 28), int(0, 23), 59, 59, 123);
const PRICES = {
  large: { input: 2, output: 8 },
  small: { input: 0.5, output: 1 },
  local: { input: 0, output: 0 },
  "Large-mini": { input: 0.0375, output: 0 },
  "large-2": { input: 0, output: 3 },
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
  span("tool_call", from, to, { entityId, entityName: "A tool", ...fields });

function model(
  name: string,
  from: number,
  inputTokens: number,
  outputTokens: number,
) {
  return span("model_inference", from, from + 300, {
    entityId: "owner-assistant",
    attributes: {
      model: name,
      responseModel: `${name}-2027-01-01`,
      usage: { inputTokens, outputTokens, inputDetails: { cacheRead: 1 } },
    },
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

  it("marks the calls whose spans have an error, and no others", () => {
    const error = { message: "It broke." };
    const spans = [
      { ...root, error },
      tool("a", 1, 2, { error }),
      tool("b", 3, 4),
      { ...model("large", 5, 0, 0), error },
      tool("c", 6, 7, { error: { message: "" } }),
      tool("d", 8, 9, { error: undefined, output: { error: true } }),
      model("large", 10, 0, 0),
    ];
    expect(
      summariseTrace(spans, PRICES).calls.map(({ failed }) => failed),
      "failed, in a failed run whose first, third and fourth calls have an error",
    ).toEqual([true, false, true, true, false, false]);
  });

  it("counts the tokens and cost of a call that failed", () => {
    const broken = {
      ...model("large", 5, 1000, 250),
      error: { message: "Cut off." },
    };
    expect(
      summarise(broken),
      "the totals for a failed call with 1000 tokens in and 250 out",
    ).toMatchObject({
      inputTokens: 1000,
      outputTokens: 250,
      costUsd: expect.closeTo(0.004, 9),
    });
  });

  it("ignores every other type of span, even one with tokens", () => {
    const { attributes } = model("large", 0, 100, 10);
    for (const type of [
      "model_generation",
      "model_step",
      "model_chunk",
      "mcp_tool_call",
      "agent_run",
      "workflow_step",
    ]) {
      const other = span(type, 1, 2, {
        attributes,
        entityId: "a",
        error: { message: "It broke." },
      });
      expect(
        summarise(other),
        `the summary of a run with one ${type} span`,
      ).toEqual({
        calls: [],
        durationMs: 2000,
        inputTokens: 0,
        outputTokens: 0,
        costUsd: 0,
      });
    }
    expect(
      summarise(tool("a", 1, 2, { attributes })).calls,
      "the calls for a tool whose span has tokens",
    ).toMatchObject([
      { kind: "tool", inputTokens: 0, outputTokens: 0, costUsd: 0 },
    ]);
  });

  it("keeps every call of a long run, even those that are alike or take no time", () => {
    const spans = Array.from({ length: 150 }, (_, index) => [
      model("large", 1000 * (index % 75), 10, 1),
      tool("a", 500, 500),
    ]).flat();
    const unfinished = tool("b", 7, 7, { endedAt: null });
    const { calls, inputTokens } = summarise(...shuffle(spans), unfinished);
    const given = "150 model calls of 10 tokens, and 151 tool calls";
    expect(
      [calls.length, inputTokens],
      `the calls and tokens of ${given}`,
    ).toEqual([301, 1500]);
    expect(calls.at(-1)?.startMs, `the last start among ${given}`).toBe(74_000);
  });

  it("lists calls in the order they began, however the spans arrive", () => {
    const spans = [
      tool("a", 9, 1900),
      model("large", 80, 1, 1),
      tool("b", 100, 110),
      model("small", 1000, 1, 1),
    ];
    const all = [root, ...spans];
    for (const arrived of [all.toReversed(), [...all], shuffle(all)]) {
      expect(
        summariseTrace(arrived, PRICES).calls.map(({ startMs }) => startMs),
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

  it("takes the run's start and duration from the root, whatever the other spans do", () => {
    const { calls, durationMs } = summarise(
      span("processor_run", -50, 0),
      tool("a", 10, 1500),
      tool("b", 10, 90_000),
    );
    const given =
      "a 2000 ms run, with one span that began earlier and a tool that outlasted it";
    expect(durationMs, `the duration of ${given}`).toBe(2000);
    expect(
      calls.map((call) => [call.startMs, call.durationMs]).sort(),
      `the start and duration of each call in ${given}`,
    ).toEqual([
      [10, 1490],
      [10, 89_990],
    ]);
  });

  it("takes a price of 0 as a price, and rounds no cost", () => {
    for (const [name, expected] of [
      ["local", 0],
      ["Large-mini", 3.75e-8],
      ["large-2", 3e-6],
    ] as const) {
      const { calls, costUsd } = summarise(model(name, 0, 1, 1));
      const cost = expect.closeTo(expected, 15);
      expect(
        [calls[0]?.costUsd, costUsd],
        `the call's cost and the run's, for one token each way at ${JSON.stringify(PRICES[name])}`,
      ).toEqual([cost, cost]);
    }
  });

  it("says that a cost is unknown when a model has no price", () => {
    const { calls, costUsd, inputTokens, outputTokens } = summarise(
      model("local", 0, 10, 1),
      model("brand-new", 400, 20, 2),
      model("local", 800, 40, 4),
      tool("a", 1200, 1300),
    );
    expect(
      calls.map((call) => call.costUsd),
      "the costs of a free model, an unpriced one, the free one and a tool",
    ).toEqual([0, null, 0, 0]);
    expect(
      { costUsd, inputTokens, outputTokens },
      "the totals with an unpriced model",
    ).toEqual({ costUsd: null, inputTokens: 70, outputTokens: 7 });
  });

  it("looks a model up by its exact id, in the prices that it is given", () => {
    const names = [
      ...lookalikesOf("large"),
      "large-2027-01-01",
      "openai/large",
      "large-mini",
    ];
    for (const name of [...names, ...Object.keys(EXAMPLE_PRICES)]) {
      expect(
        summarise(model(name, 0, 10, 1)),
        `the summary for "${name}", with prices for ${Object.keys(PRICES).join(", ")}`,
      ).toMatchObject({ calls: [{ name, costUsd: null }], costUsd: null });
    }
    expect(
      summariseTrace([root, model("large", 0, 10, 1)], {}).costUsd,
      "the cost of large, when there are no prices",
    ).toBeNull();
  });

  it("does not take an unpriced call to be free because it failed", () => {
    const broken = {
      ...model("brand-new", 0, 0, 0),
      error: { message: "It broke." },
    };
    expect(
      summarise(broken).costUsd,
      "the cost of an unpriced call that failed, with no tokens",
    ).toBeNull();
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
