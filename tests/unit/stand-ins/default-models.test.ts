import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { globSync } from "tinyglobby";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { DEFAULT_MODELS } from "../../../solutions/src/default-models.ts";
import { PRICES } from "../../../solutions/src/quality/prices.ts";
import { createServices } from "../../../solutions/src/services.ts";
import {
  createOpenAIStandIn,
  STAND_IN_API_KEY,
} from "../../../solutions/workshop/stand-ins/openai/index.ts";
import { EFFORTS, MODELS } from "../../../solutions/workshop/stand-ins/openai/models.ts";
import { packageRoot } from "../../../src/course/package-root.ts";

const read = (path) => readFileSync(join(packageRoot, path), "utf8");
const fromMastra = (path) => JSON.parse(read(`node_modules/@mastra/core/dist/${path}`));
const registry = fromMastra("provider-registry.json").providers.openai;
const capabilities = fromMastra("capabilities/openai.json");

it.each(MODELS)("Mastra's registry has %s, which the stand-in answers to", (id) => {
  expect(registry.models).toContain(id);
});

/** Asks a live model, with the stand-in at the other end, and gives the body that was sent. */
async function sentBy(role, settings, options) {
  const openai = createOpenAIStandIn({ script: [{ text: "Hello." }] });
  let body;
  const fetch = (url, init) => {
    body = JSON.parse(init.body);
    return openai.fetch(url, init);
  };
  const live = { LIVE_MODEL: "true", OPENAI_API_KEY: STAND_IN_API_KEY, ...settings };
  const model = createServices(live, { fetch }).models[role];
  const look = createTool({ id: "look", description: "Looks.", inputSchema: z.object({}) });
  const agent = new Agent({ id: "a", name: "A", instructions: "Greet.", model, tools: { look } });
  const modelSettings = { temperature: 0.3, topP: 0.9 };
  expect((await agent.generate("Hi", { modelSettings, ...options })).text).toBe("Hello.");
  return body;
}

describe.each(Object.entries(DEFAULT_MODELS))("the %s default, %s", (role, id) => {
  it("is listed with the parameters that the course sends, and has a price", () => {
    expect(MODELS).toContain(id);
    expect(capabilities.temperature).toContain(id);
    expect(capabilities.structuredOutput).toContain(id);
    expect(capabilities.reasoning[id]).toEqual([{ type: "effort", values: EFFORTS }]);
    expect(PRICES[id].output).toBeGreaterThan(0);
  });

  it("is not deprecated", () => {
    expect(registry.deprecatedModels).not.toContain(id);
  });

  it("is named in one place", () => {
    const patterns = ["{docs,site,slides,solutions,src,stages,tests/stages}/**/*.{md,mdx,ts,tsx}"];
    const files = globSync([...patterns, "solutions/.env.example", "README.md"], {
      cwd: packageRoot,
      ignore: ["**/node_modules"],
    });
    const naming = files.filter((path) => read(path).includes(id));
    expect(naming).toEqual(["solutions/src/default-models.ts"]);
  });

  it.each([
    ["Responses", {}, { reasoning: { effort: "none" } }],
    ["Chat", { OPENAI_BASE_URL: "http://models.invalid/v1" }, { reasoning_effort: "none" }],
  ])("takes sampling settings and tools on %s", async (_api, settings, effort) => {
    const expected = { model: id, temperature: 0.3, top_p: 0.9, ...effort };
    expect(await sentBy(role, settings)).toMatchObject(expected);
  });

  it("reasons when a call asks, and is then sent no sampling settings", async () => {
    const providerOptions = { openai: { reasoningEffort: "low" } };
    const body = await sentBy(role, {}, { providerOptions });
    expect(body.reasoning.effort).toBe("low");
    expect(body).not.toHaveProperty("temperature");
  });
});

it("sends no reasoning effort to a model that the learner chose", async () => {
  const body = await sentBy("cheap", { CHEAP_MODEL: "gpt-4o" });
  expect(body).toMatchObject({ model: "gpt-4o", temperature: 0.3 });
  expect(body).not.toHaveProperty("reasoning");
});
