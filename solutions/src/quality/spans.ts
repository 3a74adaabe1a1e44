import type { SpanRecord } from "@mastra/core/storage";
import { z } from "zod";

export interface Spend {
  inputTokens: number;
  outputTokens: number;
  /** `null` when some model has no price: unknown is not the same as free. */
  costUsd: number | null;
}

/** One bar on the timeline. */
export interface Call extends Spend {
  kind: "model" | "tool";
  /** The model's id, or the tool's. */
  name: string;
  /** How long after the start of the run it began. */
  startMs: number;
  durationMs: number;
  failed: boolean;
}

export interface TraceSummary extends Spend {
  durationMs: number;
  calls: Call[];
}

const modelCallSchema = z.object({
  model: z.string(),
  usage: z
    .object({
      inputTokens: z.number().default(0),
      outputTokens: z.number().default(0),
    })
    .prefault({}),
});

/** A model span's `model` and `usage`. A call that failed counts no tokens. */
export function modelCallOf(span: SpanRecord): z.infer<typeof modelCallSchema> {
  return modelCallSchema.parse(span.attributes);
}

/** The span that has no parent: the run as a whole. */
export function rootOf(spans: SpanRecord[]): SpanRecord {
  const root = spans.find((span) => !span.parentSpanId);
  if (!root) throw new Error("These spans have no root. Pass a whole trace.");
  return root;
}

/** Milliseconds from a span's start to its end, or 0 if it never ended. */
export function durationOf({ startedAt, endedAt }: SpanRecord): number {
  return (endedAt ?? startedAt).getTime() - startedAt.getTime();
}
