// The part of Chat Completions that a learner may use. The call that goes on is built from this
// alone, because providers keep adding fields that search the web, read files or cost more.
import * as z from "zod";

const onlyText = "The shared model takes only text: no pictures, sound or files.";
const content = z.union(
  [z.string(), z.array(z.object({ type: z.literal("text"), text: z.string() }))],
  onlyText,
);
const functionType = z.literal("function", "The shared model runs only your own function tools.");
const jsonSchema = z.record(z.string(), z.unknown());
const described = {
  name: z.string(),
  description: z.string().optional(),
  strict: z.boolean().nullish(),
};

const message = z.object({
  role: z.enum(["system", "developer", "user", "assistant", "tool"]),
  content: content.nullish(),
  name: z.string().optional(),
  tool_call_id: z.string().optional(),
  tool_calls: z
    .array(
      z.object({
        id: z.string(),
        type: functionType,
        function: z.object({ name: z.string(), arguments: z.string() }),
      }),
    )
    .optional(),
});

const tokenCap = z.number().int().min(1).nullish();

export const callSchema = z.strictObject({
  model: z.string(),
  messages: z.array(message).min(1),
  tools: z
    .array(
      z.object({
        type: functionType,
        function: z.object({ ...described, parameters: jsonSchema.optional() }),
      }),
    )
    .optional(),
  tool_choice: z
    .union([
      z.enum(["auto", "none", "required"]),
      z.object({ type: functionType, function: z.object({ name: z.string() }) }),
    ])
    .optional(),
  parallel_tool_calls: z.boolean().optional(),
  response_format: z
    .object({
      type: z.enum(["text", "json_object", "json_schema"]),
      json_schema: z.object({ ...described, schema: jsonSchema.optional() }).optional(),
    })
    .optional(),
  temperature: z.number().nullish(),
  top_p: z.number().nullish(),
  frequency_penalty: z.number().nullish(),
  presence_penalty: z.number().nullish(),
  seed: z.number().nullish(),
  stop: z.union([z.string(), z.array(z.string())]).nullish(),
  reasoning_effort: z.string().nullish(),
  verbosity: z.string().nullish(),
  stream: z.boolean().nullish(),

  // Clients send these unasked. They are read, and not passed on.
  max_tokens: tokenCap,
  max_completion_tokens: tokenCap,
  n: z.literal(1, "The shared model gives one reply to a call.").nullish(),
  store: z.literal(false, "The shared model stores no replies.").nullish(),
  stream_options: z.unknown().optional(),
  user: z.unknown().optional(),
});

export type Call = z.infer<typeof callSchema>;

export interface CappedCall {
  /** Holds no cap, since servers differ on its name. */
  body: Partial<Call>;
  replyTokens: number;
  /** An estimate, on the high side for English and for JSON. */
  promptTokens: number;
}

export function capped(call: Call, mostReplyTokens: number): CappedCall {
  const { max_tokens, max_completion_tokens, n, store, stream_options, user, ...body } = call;
  return {
    // A stream reports its use of tokens only when asked.
    body: body.stream ? { ...body, stream_options: { include_usage: true } } : body,
    replyTokens: Math.min(mostReplyTokens, max_completion_tokens ?? max_tokens ?? Infinity),
    promptTokens: Math.ceil(Buffer.byteLength(JSON.stringify(body)) / 3),
  };
}
