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

/** A trace's model and tool calls in the order they began, and their totals. */
export function summariseTrace(
  spans: SpanRecord[],
  prices: Prices,
): TraceSummary {
  // TODO(task 4): make a Call of each inference and tool span, sort, and add up.
  throw new Error("Not implemented: summariseTrace");
}
