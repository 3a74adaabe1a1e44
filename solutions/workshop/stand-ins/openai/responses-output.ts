import { eventStream, pieces } from "./stream.ts";
import type { ModelRequest, Output } from "./types.ts";

type Part =
  | { type: "output_text"; text: string; annotations: [] }
  | { type: "refusal"; refusal: string };

export type OutputItem = { id: string } & (
  | { type: "message"; role: "assistant"; content: [Part] }
  | { type: "function_call"; call_id: string; name: string; arguments: string }
);

type StreamEvent = { type: string; [field: string]: unknown };

export function outputItems(output: Output): OutputItem[] {
  const { id, text = "", refusal, toolCalls } = output;
  if (toolCalls.length > 0) {
    return toolCalls.map((call, index) => ({
      ...call,
      type: "function_call",
      id: `fc_${id}${index}`,
      call_id: call.id,
    }));
  }
  const part: Part =
    refusal === undefined
      ? { type: "output_text", text, annotations: [] }
      : { type: "refusal", refusal };
  return [
    { type: "message", id: `msg_${id}`, role: "assistant", content: [part] },
  ];
}

/** The deltas of one streamed field, then its whole value. */
function fieldEvents(type: string, field: string, text: string): StreamEvent[] {
  return [
    ...pieces(text).map((delta) => ({ type: `${type}.delta`, delta })),
    { type: `${type}.done`, [field]: text },
  ];
}

function contentEvents(item: OutputItem): StreamEvent[] {
  if (item.type === "function_call") {
    return fieldEvents("function_call_arguments", "arguments", item.arguments);
  }
  const [part] = item.content;
  const [field, text] =
    part.type === "refusal" ? ["refusal", part.refusal] : ["text", part.text];
  return [
    { type: "content_part.added", part: { ...part, [field]: "" } },
    ...fieldEvents(part.type, field, text),
    { type: "content_part.done", part },
  ].map((event) => ({ ...event, content_index: 0 }));
}

function itemEvents(item: OutputItem, index: number): StreamEvent[] {
  const empty = item.type === "message" ? { content: [] } : { arguments: "" };
  return [
    {
      type: "output_item.added",
      item: { ...item, ...empty, status: "in_progress" },
    },
    ...contentEvents(item).map((event) => ({ ...event, item_id: item.id })),
    { type: "output_item.done", item: { ...item, status: "completed" } },
  ].map((event) => ({ ...event, output_index: index }));
}

export function writeResponse(request: ModelRequest, output: Output): Response {
  const { inputTokens, outputTokens } = output.usage;
  const items = outputItems(output);
  const response = {
    id: `resp_${output.id}`,
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    model: request.model,
    status: "completed",
    output: items.map((item) => ({ ...item, status: "completed" })),
    usage: {
      input_tokens: inputTokens,
      output_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
    },
  };
  if (!request.stream) return Response.json(response);

  const begun = { ...response, status: "in_progress", output: [], usage: null };
  const events = [
    { type: "created", response: begun },
    { type: "in_progress", response: begun },
    ...items.flatMap(itemEvents),
    { type: "completed", response },
  ];
  return eventStream(
    events.map((event, index) => {
      const type = `response.${event.type}`;
      const data = { ...event, type, sequence_number: index };
      return `event: ${type}\ndata: ${JSON.stringify(data)}`;
    }),
  );
}
