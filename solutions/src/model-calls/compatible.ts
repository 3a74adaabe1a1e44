// A model on any server that speaks Chat Completions, such as llama.cpp or Ollama.
import { createOpenAI, type OpenAIProviderSettings } from "@ai-sdk/openai";
import { withDefaultParameters } from "../default-models.ts";
import { schemaForGrammar } from "./grammar.ts";
import { insistOnTool, requiredTools, streamOf } from "./required-tool.ts";
import { type Call, type OpenAIModel, wrap } from "./wrap.ts";

const SCHEMA_IN_PROMPT =
  /^Return your response as JSON matching this schema:\n\n(.+)\n\nReturn only valid JSON/;

/** For a model that Mastra does not know, a judge only adds its schema to the prompt. */
function formatInPrompt({ prompt }: Call): Call["responseFormat"] {
  const last = prompt.findLast((message) => message.role === "user");
  const added = last?.content.slice(1).at(-1);
  const schema = added?.type === "text" && SCHEMA_IN_PROMPT.exec(added.text);
  return schema ? { type: "json", schema: JSON.parse(schema[1]!) } : undefined;
}

function forGrammar(call: Call): Call {
  const format = call.responseFormat ?? formatInPrompt(call);
  const { providerOptions } = call;
  return {
    ...call,
    responseFormat: format && schemaForGrammar(format),
    tools: call.tools && schemaForGrammar(call.tools),
    providerOptions: {
      ...providerOptions,
      // A proxy for OpenAI would refuse the bounds in strict mode.
      openai: { strictJsonSchema: false, ...providerOptions?.openai },
    },
  };
}

export function compatibleModel(
  id: string,
  settings: OpenAIProviderSettings,
): OpenAIModel {
  // Under the name "openai", Mastra would move every bound out of the schemas.
  const provider = createOpenAI({ ...settings, name: "compatible" });
  const model = withDefaultParameters(provider.chat(id));
  const generateToolCall = insistOnTool((call) => model.doGenerate(call));
  const needsTool = (call: Call): boolean => requiredTools(call).length > 0;
  return wrap(model, {
    doGenerate: (call) =>
      needsTool(call)
        ? generateToolCall(forGrammar(call))
        : model.doGenerate(forGrammar(call)),
    doStream: async (call) =>
      needsTool(call)
        ? { stream: streamOf(await generateToolCall(forGrammar(call))) }
        : model.doStream(forGrammar(call)),
  });
}
