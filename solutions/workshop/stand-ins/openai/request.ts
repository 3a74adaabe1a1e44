import * as z from "zod";
import { ApiError } from "./errors.ts";
import { checkModel, EFFORTS } from "./models.ts";
import { checkSchema } from "./strict-schema.ts";
import type { JsonSchema, Message, ModelRequest } from "./types.ts";

const name = z.string().regex(/^[a-zA-Z0-9_-]{1,64}$/);
const jsonSchema = z.looseObject({}).transform((value) => value as JsonSchema);

/** The fields that both APIs spell the same way. */
export const sharedFields = {
  model: z.string(),
  stream: z.boolean().nullish(),
  store: z.boolean().nullish(),
  temperature: z.number().min(0).max(2).optional(),
  top_p: z.number().min(0).max(1).optional(),
};

export const functionSchema = z.object({
  name,
  description: z.string().default(""),
  parameters: jsonSchema.default({ type: "object" }),
  strict: z.boolean().nullish(),
});

export const formatSchema = z.object({
  name,
  schema: jsonSchema,
  strict: z.boolean().nullish(),
});

export const effortSchema = z.enum(EFFORTS).optional();

export const toolModeSchema = z.enum(["auto", "none", "required"]);

export const contentSchema = z.union([
  z.string(),
  z
    .array(z.object({ text: z.string().default("") }))
    .transform((parts) => parts.map(({ text }) => text).join("\n")),
]);

/** Fields that the real API takes, and that change nothing here. */
export function ignoredFields(names: string): object {
  const shared = `metadata parallel_tool_calls prompt_cache_key service_tier
    prompt_cache_retention safety_identifier top_logprobs user`;
  const all = `${shared} ${names}`.split(/\s+/);
  return Object.fromEntries(all.map((name) => [name, z.unknown().optional()]));
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const { data, error } = schema.safeParse(body);
  if (!error) return data;
  const [issue] = error.issues as [z.core.$ZodIssue];
  if (issue.code === "unrecognized_keys") {
    const [param] = issue.keys;
    const code = "unknown_parameter";
    throw new ApiError(`Unknown parameter: '${param}'.`, { param, code });
  }
  const param = z.core.toDotPath(issue.path);
  throw new ApiError(`Invalid '${param}': ${issue.message}.`, {
    param,
    code: "invalid_value",
  });
}

/** Tool arguments and results are JSON by custom only. */
export function parseIfJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

export type Turn =
  | Exclude<Message, { role: "tool" }>
  | { role: "system"; text: string }
  | { role: "tool"; text: string; callId: string };

/** Names each tool result. Every call needs a result, and the reverse. */
function pairToolResults(turns: Turn[], param: string): Message[] {
  const open = new Map<string, string>();
  const messages = turns.flatMap((turn): Message[] => {
    if (turn.role === "system") return [];
    if (turn.role === "assistant") {
      for (const call of turn.toolCalls) open.set(call.id, call.name);
    }
    if (turn.role !== "tool") return [turn];
    const name = open.get(turn.callId);
    if (name === undefined) {
      const message = `No tool call found for function call output with call_id ${turn.callId}.`;
      throw new ApiError(message, { param });
    }
    open.delete(turn.callId);
    return [{ ...turn, name }];
  });
  const [unanswered] = open.keys();
  if (unanswered === undefined) return messages;
  const message = `No tool output found for function call ${unanswered}.`;
  throw new ApiError(message, { param });
}

interface Draft {
  api: ModelRequest["api"];
  body: z.infer<z.ZodObject<typeof sharedFields>>;
  turns: Turn[];
  effort?: string;
  tools?: z.infer<typeof functionSchema>[];
  toolChoice?: ModelRequest["toolChoice"];
  format?: z.infer<typeof formatSchema>;
}

function checkTools({ tools = [], toolChoice = "auto" }: Draft): void {
  for (const { name, parameters, strict } of tools) {
    const subject = `function '${name}'`;
    checkSchema(parameters, { subject, param: "tools", strict });
  }
  const canObey =
    typeof toolChoice === "object"
      ? tools.some(({ name }) => name === toolChoice.name)
      : toolChoice !== "required" || tools.length > 0;
  if (canObey) return;
  throw new ApiError("Tool choice asks for a tool that is not in 'tools'.", {
    param: "tool_choice",
  });
}

/** Applies the checks that both APIs share, and gives the common shape. */
export function toModelRequest(draft: Draft): ModelRequest {
  const { api, body, turns, tools = [], toolChoice = "auto", format } = draft;
  checkModel(draft);
  checkTools(draft);
  if (format) {
    checkSchema(format.schema, {
      subject: `response_format '${format.name}'`,
      param: api === "chat" ? "response_format" : "text.format.schema",
      strict: format.strict,
    });
  }
  const join = (some: Turn[]) => some.map(({ text }) => text).join("\n");
  return {
    api,
    model: body.model,
    stream: body.stream ?? false,
    instructions: join(turns.filter(({ role }) => role === "system")),
    messages: pairToolResults(turns, api === "chat" ? "messages" : "input"),
    tools: tools.map(({ strict, ...tool }) => tool),
    toolChoice,
    schema: format?.schema,
    temperature: body.temperature,
    topP: body.top_p,
    text: join(turns),
  };
}

export function lastUserText({ messages }: ModelRequest): string {
  return messages.findLast(({ role }) => role === "user")?.text ?? "";
}
