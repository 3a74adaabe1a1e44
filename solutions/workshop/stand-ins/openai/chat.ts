import * as z from "zod";
import {
  contentSchema,
  effortSchema,
  formatSchema,
  functionSchema,
  ignoredFields,
  parseBody,
  parseIfJson,
  sharedFields,
  toModelRequest,
  toolModeSchema,
  type Turn,
} from "./request.ts";
import { eventStream, pieces } from "./stream.ts";
import type { Endpoint, Output } from "./types.ts";

const callSchema = z.object({
  id: z.string(),
  function: z.object({ name: z.string(), arguments: z.string() }),
});

const messageSchema = z.discriminatedUnion("role", [
  z.object({
    role: z.enum(["system", "developer", "user"]),
    content: contentSchema,
  }),
  z.object({
    role: z.literal("assistant"),
    content: contentSchema.nullish(),
    tool_calls: z.array(callSchema).default([]),
  }),
  z.object({
    role: z.literal("tool"),
    content: contentSchema,
    tool_call_id: z.string(),
  }),
]);

const bodySchema = z.strictObject({
  ...ignoredFields(`frequency_penalty logit_bias logprobs max_completion_tokens
    max_tokens n prediction presence_penalty seed stop verbosity`),
  ...sharedFields,
  reasoning_effort: effortSchema,
  messages: z.array(messageSchema).min(1),
  tools: z.array(z.object({ function: functionSchema })).optional(),
  tool_choice: z
    .union([
      toolModeSchema,
      z
        .object({ function: z.object({ name: z.string() }) })
        .transform((choice) => choice.function),
    ])
    .optional(),
  response_format: z
    .discriminatedUnion("type", [
      z.object({ type: z.literal("json_schema"), json_schema: formatSchema }),
      z.object({ type: z.enum(["text", "json_object"]) }),
    ])
    .optional(),
  stream_options: z.object({ include_usage: z.boolean() }).nullish(),
});

type Body = z.infer<typeof bodySchema>;

function toTurn(message: z.infer<typeof messageSchema>): Turn {
  const text = message.content ?? "";
  switch (message.role) {
    case "user":
      return { role: "user", text };
    case "tool":
      return { role: "tool", text, callId: message.tool_call_id };
    case "assistant": {
      const toolCalls = message.tool_calls.map(({ id, function: call }) => ({
        id,
        name: call.name,
        arguments: parseIfJson(call.arguments),
      }));
      return { role: "assistant", text, toolCalls };
    }
    default:
      return { role: "system", text };
  }
}

function deltasOf({ text = "", refusal = "", toolCalls }: Output): object[] {
  return [
    { role: "assistant", content: "" },
    ...pieces(text).map((content) => ({ content })),
    ...pieces(refusal).map((refusal) => ({ refusal })),
    ...toolCalls
      .flatMap(({ id, name, arguments: input }, index) => [
        { index, id, type: "function", function: { name, arguments: "" } },
        ...pieces(input).map((piece) => ({
          index,
          function: { arguments: piece },
        })),
      ])
      .map((call) => ({ tool_calls: [call] })),
  ];
}

function write(body: Body, output: Output): Response {
  const { inputTokens, outputTokens } = output.usage;
  const usage = {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
  };
  const head = {
    id: `chatcmpl-${output.id}`,
    object: body.stream ? "chat.completion.chunk" : "chat.completion",
    created: Math.floor(Date.now() / 1000),
    model: body.model,
  };
  const calls = output.toolCalls.map(({ id, ...call }) => ({
    id,
    type: "function",
    function: call,
  }));
  const last = { index: 0, finish_reason: calls[0] ? "tool_calls" : "stop" };

  if (!body.stream) {
    const message = {
      role: "assistant",
      content: output.text ?? null,
      refusal: output.refusal ?? null,
      tool_calls: calls[0] && calls,
    };
    return Response.json({ ...head, choices: [{ ...last, message }], usage });
  }
  const chunks = [
    ...deltasOf(output).map((delta) => ({
      choices: [{ index: 0, delta, finish_reason: null }],
    })),
    { choices: [{ ...last, delta: {} }] },
    ...(body.stream_options?.include_usage ? [{ choices: [], usage }] : []),
  ];
  return eventStream([
    ...chunks.map((chunk) => `data: ${JSON.stringify({ ...head, ...chunk })}`),
    "data: [DONE]",
  ]);
}

/** POST /v1/chat/completions */
export const chatEndpoint: Endpoint = {
  read(raw) {
    const body = parseBody(bodySchema, raw);
    const format = body.response_format;
    const request = toModelRequest({
      api: "chat",
      body,
      turns: body.messages.map(toTurn),
      effort: body.reasoning_effort,
      tools: body.tools?.map((tool) => tool.function),
      toolChoice: body.tool_choice,
      format: format?.type === "json_schema" ? format.json_schema : undefined,
    });
    return { request, write: (output) => write(body, output) };
  },
};
