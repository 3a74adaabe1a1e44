import { Agent } from "@mastra/core/agent";
import { describe, expect, it } from "vitest";
import { chooseModel } from "../../../src/oncall/choose-model.ts";
import {
  createOpenAIStandIn,
  MODELS,
} from "#workshop/stand-ins/openai/index.ts";
import { random } from "#workshop/testing/random.ts";

const { word } = random("models");

describe("Task 2: Choose a model", () => {
  it("passes on a provider/model string, and refuses a bare name", () => {
    for (const name of [
      `openai/${word()}`,
      `${word()}/Big-Lab/model-3.1:free`,
      " my_lab.eu/Model 2@latest ",
    ]) {
      expect(chooseModel(name), `chooseModel("${name}")`).toBe(name);
    }
    for (const name of [word(), "gpt-6.1-sol", "qwen3:8b", "openai", ""]) {
      expect(() => chooseModel(name), `chooseModel("${name}")`).toThrow(/\w/);
    }
  });

  it("makes a model that calls your server, with its key and the name unchanged", async () => {
    const shared = `https://${word()}.invalid/v1`;
    expect(
      chooseModel("openai/small", {
        baseURL: "https://plain.invalid/v1",
        apiKey: "",
      }),
      "chooseModel, for a server with an empty key, and no fetch of its own",
    ).toBeTypeOf("object");
    for (const [name, baseURL] of [
      [word(), `https://${word()}.invalid:8443/Models/api`],
      [`Big-Lab/${word()}:8B`, shared],
      [`openai/${word()}`, shared],
    ] as const) {
      const apiKey = word();
      const openai = createOpenAIStandIn({
        apiKey,
        script: [{ text: "Hello." }],
      });
      const sent: object[] = [];
      const model = chooseModel(name, {
        baseURL,
        apiKey,
        fetch(url, init) {
          const body = JSON.parse(String(init?.body));
          const key = new Headers(init?.headers).get("authorization");
          sent.push({ url: String(url), key, model: body.model });
          return openai.fetch(`${shared}/chat/completions`, {
            ...init,
            body: JSON.stringify({ ...body, model: MODELS[0] }),
          });
        },
      });
      expect(model, `chooseModel("${name}", server)`).toBeTypeOf("object");
      await new Agent({
        id: "test",
        name: "Test",
        instructions: "Help.",
        model,
        errorProcessorDefaults: false,
      }).generate("Hi.");
      expect(sent, "the requests through the server's fetch").toEqual([
        {
          url: `${baseURL}/chat/completions`,
          key: `Bearer ${apiKey}`,
          model: name,
        },
      ]);
    }
  });
});
