// Tries a model on the two things that the course needs of it.
import * as z from "zod/mini";
import { jsonOf } from "./reply.ts";
import type { ModelSource } from "./source.ts";

export interface TrialResult {
  status: "ok" | "warning" | "problem";
  text: string;
}

/** A server's first call loads the model, and some models think before they answer. */
const patienceSeconds = 120;
const maxTokens = 1024;

const citySchema = z.object({ city: z.string() });
const cityJsonSchema = {
  type: "object",
  properties: { city: { type: "string" } },
  required: ["city"],
  additionalProperties: false,
};
const weatherTool = {
  name: "get_weather",
  description: "Gives today's weather in a city.",
  parameters: cityJsonSchema,
};

const callSchema = z.object({ function: z.object({ name: z.string(), arguments: z.string() }) });
const choiceSchema = z.object({
  finish_reason: z.nullish(z.string()),
  message: z.object({ content: z.nullish(z.string()), tool_calls: z.nullish(z.array(callSchema)) }),
});
const completionSchema = z.object({ choices: z.array(choiceSchema) });

type Ask = (question: string, options: object) => Promise<z.infer<typeof choiceSchema>["message"]>;

function asking(source: ModelSource, model: string, stop: AbortSignal): Ask {
  const { timeoutSeconds = patienceSeconds } = source;
  return async (content, options) => {
    const timeout = AbortSignal.timeout(timeoutSeconds * 1000);
    const messages = [{ role: "user", content }];
    const body = await source
      .fetch(`${source.address}/chat/completions`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ model, messages, max_tokens: maxTokens, ...options }),
        signal: AbortSignal.any([stop, timeout]),
      })
      .then(jsonOf)
      .finally(() => {
        if (timeout.aborted) throw new Error(`No answer came in ${timeoutSeconds} seconds.`);
      });
    const choice = completionSchema.safeParse(body).data?.choices[0];
    if (!choice) throw new Error("The answer was not a chat completion.");
    if (choice.finish_reason === "length") throw new Error("The model ran out of tokens.");
    return choice.message;
  };
}

function isCity(json: string): boolean {
  try {
    return citySchema.safeParse(JSON.parse(json)).success;
  } catch {
    return false;
  }
}

async function tryJson(ask: Ask): Promise<TrialResult> {
  const { content } = await ask("Name the capital of Portugal, as JSON.", {
    response_format: { type: "json_schema", json_schema: { name: "city", schema: cityJsonSchema } },
  });
  if (!isCity(content ?? "")) throw new Error("What it wrote does not fit the schema.");
  return { status: "ok", text: "It gave a JSON reply that fits a schema." };
}

async function tryTool(ask: Ask): Promise<TrialResult> {
  async function calls(tool_choice: string): Promise<boolean> {
    const tools = [{ type: "function", function: weatherTool }];
    const reply = await ask("What is the weather in Lisbon today?", { tools, tool_choice });
    const call = reply.tool_calls?.[0]?.function;
    if (!call) return false;
    if (call.name === weatherTool.name && isCity(call.arguments)) return true;
    throw new Error("Its call had the wrong name or arguments.");
  }
  if (await calls("auto")) return { status: "ok", text: "It made a tool call." };
  if (!(await calls("required"))) throw new Error("It answered in words.");
  return {
    status: "warning",
    text: "It made a tool call, but only when it had to. An agent may leave its tools unused.",
  };
}

const trials = [
  { run: tryJson, failed: "It gave no JSON reply." },
  { run: tryTool, failed: "It made no tool call." },
];

/** Yields a result for a JSON reply, and then one for a tool call. It ends quietly when stopped. */
export async function* tryModel(
  source: ModelSource,
  model: string,
  stop: AbortSignal = new AbortController().signal,
): AsyncGenerator<TrialResult> {
  for (const { run, failed } of trials) {
    const result = await run(asking(source, model, stop)).catch((error: Error): TrialResult => ({
      status: "problem",
      text: `${failed} ${error.message}`,
    }));
    if (stop.aborted) return;
    yield result;
  }
}
