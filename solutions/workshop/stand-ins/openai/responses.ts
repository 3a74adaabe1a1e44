import * as z from "zod";
import { ApiError } from "./errors.ts";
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
import { outputItems, writeResponse } from "./responses-output.ts";
import type { Endpoint } from "./types.ts";

const itemSchema = z.union([
  z.object({
    type: z.literal("message").default("message"),
    role: z.enum(["system", "developer", "user", "assistant"]),
    content: contentSchema,
  }),
  z.object({
    type: z.literal("function_call"),
    call_id: z.string(),
    name: z.string(),
    arguments: z.string(),
  }),
  z.object({
    type: z.literal("function_call_output"),
    call_id: z.string(),
    output: contentSchema,
  }),
  z.object({ type: z.literal("item_reference"), id: z.string() }),
]);

type Item = z.infer<typeof itemSchema>;

const bodySchema = z.strictObject({
  ...ignoredFields("include max_tool_calls stream_options truncation"),
  ...sharedFields,
  reasoning: z.object({ effort: effortSchema }).optional(),
  instructions: z.string().nullish(),
  input: z.union([
    z
      .string()
      .transform((content): Item[] => [
        { type: "message", role: "user", content },
      ]),
    z.array(itemSchema).min(1),
  ]),
  tools: z.array(functionSchema).optional(),
  tool_choice: z
    .union([toolModeSchema, z.object({ name: z.string() })])
    .optional(),
  text: z
    .object({
      format: z
        .discriminatedUnion("type", [
          formatSchema.extend({ type: z.literal("json_schema") }),
          z.object({ type: z.enum(["text", "json_object"]) }),
        ])
        .optional(),
    })
    .optional(),
  max_output_tokens: z.int().min(16).nullish(),
});

function toTurn(item: Item, stored: Map<string, Item>): Turn {
  switch (item.type) {
    case "message": {
      const { role, content: text } = item;
      if (role === "assistant") return { role, text, toolCalls: [] };
      return role === "user" ? { role, text } : { role: "system", text };
    }
    case "function_call": {
      const { call_id: id, name } = item;
      const call = { id, name, arguments: parseIfJson(item.arguments) };
      return { role: "assistant", text: "", toolCalls: [call] };
    }
    case "function_call_output":
      return { role: "tool", text: item.output, callId: item.call_id };
    case "item_reference": {
      const original = stored.get(item.id);
      if (original) return toTurn(original, stored);
      throw new ApiError(`Item with id '${item.id}' not found.`, {
        status: 404,
        param: "input",
      });
    }
  }
}

/** POST /v1/responses. It keeps its replies, so that ids can stand for them. */
export function createResponsesEndpoint(): Endpoint {
  const stored = new Map<string, Item>();
  return {
    read(raw) {
      const body = parseBody(bodySchema, raw);
      const turns = body.input.map((item) => toTurn(item, stored));
      if (body.instructions) {
        turns.unshift({ role: "system", text: body.instructions });
      }
      const format = body.text?.format;
      const request = toModelRequest({
        api: "responses",
        body,
        turns,
        effort: body.reasoning?.effort,
        tools: body.tools,
        toolChoice: body.tool_choice,
        format: format?.type === "json_schema" ? format : undefined,
      });
      return {
        request,
        write(output) {
          for (const item of body.store === false ? [] : outputItems(output)) {
            stored.set(item.id, itemSchema.parse(item));
          }
          return writeResponse(request, output);
        },
      };
    },
  };
}
