import type { SpanRecord } from "@mastra/core/storage";
import type { Prices } from "./prices.ts";
import {
  durationOf,
  modelCallOf,
  rootOf,
  type Call,
  type TraceSummary,
} from "./spans.ts";

export function summariseTrace(
  spans: SpanRecord[],
  prices: Prices,
): TraceSummary {
  const root = rootOf(spans);
  const summary: TraceSummary = {
    calls: [],
    durationMs: durationOf(root),
    inputTokens: 0,
    outputTokens: 0,
    costUsd: 0,
  };
  for (const span of spans.toSorted((a, b) => +a.startedAt - +b.startedAt)) {
    const type: string = span.spanType;
    if (type !== "tool_call" && type !== "model_inference") continue;
    const call: Call = {
      kind: "tool",
      name: span.entityId ?? "",
      startMs: +span.startedAt - +root.startedAt,
      durationMs: durationOf(span),
      failed: span.error != null,
      inputTokens: 0,
      outputTokens: 0,
      costUsd: 0,
    };
    if (type === "model_inference") {
      const { model, usage } = modelCallOf(span);
      const price = prices[model];
      Object.assign(call, usage, { kind: "model", name: model, costUsd: null });
      if (price) {
        call.costUsd =
          (usage.inputTokens / 1e6) * price.input +
          (usage.outputTokens / 1e6) * price.output;
      }
    }
    summary.calls.push(call);
    summary.inputTokens += call.inputTokens;
    summary.outputTokens += call.outputTokens;
    summary.costUsd =
      summary.costUsd === null || call.costUsd === null
        ? null
        : summary.costUsd + call.costUsd;
  }
  return summary;
}
