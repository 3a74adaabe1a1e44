import { SpanType } from "@mastra/core/observability";
import type { SpanRecord } from "@mastra/core/storage";
import type { Prices } from "./prices.ts";
import {
  durationOf,
  modelCallOf,
  rootOf,
  type Call,
  type TraceSummary,
} from "./spans.ts";

function callsIn(span: SpanRecord, root: SpanRecord, prices: Prices): Call[] {
  const bar = {
    startMs: span.startedAt.getTime() - root.startedAt.getTime(),
    durationMs: durationOf(span),
    failed: Boolean(span.error),
  };
  if (span.spanType === SpanType.TOOL_CALL) {
    const free = { inputTokens: 0, outputTokens: 0, costUsd: 0 };
    return [{ kind: "tool", name: String(span.entityId), ...bar, ...free }];
  }
  // The generation and step spans above an inference repeat its tokens.
  if (span.spanType !== SpanType.MODEL_INFERENCE) return [];

  const { model, usage } = modelCallOf(span);
  const price = prices[model];
  const costUsd = price
    ? (usage.inputTokens * price.input + usage.outputTokens * price.output) /
      1_000_000
    : null;
  return [{ kind: "model", name: model, ...bar, ...usage, costUsd }];
}

/** A trace's model and tool calls in the order they began, and their totals. */
export function summariseTrace(
  spans: SpanRecord[],
  prices: Prices,
): TraceSummary {
  const root = rootOf(spans);
  const calls = spans
    .flatMap((span) => callsIn(span, root, prices))
    .sort((left, right) => left.startMs - right.startMs);
  const total = (field: "inputTokens" | "outputTokens" | "costUsd"): number =>
    calls.reduce((sum, call) => sum + (call[field] ?? 0), 0);
  const priced = calls.every((call) => call.costUsd !== null);
  return {
    calls,
    durationMs: durationOf(root),
    inputTokens: total("inputTokens"),
    outputTokens: total("outputTokens"),
    costUsd: priced ? total("costUsd") : null,
  };
}
