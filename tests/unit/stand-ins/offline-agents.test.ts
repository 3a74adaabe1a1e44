import { Agent } from "@mastra/core/agent";
import { createScorer } from "@mastra/core/evals";
import { Mastra } from "@mastra/core/mastra";
import { createTool } from "@mastra/core/tools";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { judgementSchema } from "../../../solutions/src/quality/exchange.ts";
import { createServices } from "../../../solutions/src/services.ts";

const model = createServices().models.strong;
const admission = /set of rules.*Go live/;
const [text, number] = [z.string(), z.number()];

const declared = {
  getPullRequest: ["Gets a pull request", { number: z.int() }],
  mergePullRequest: ["Merges a pull request", { number: z.int(), squash: z.boolean().optional() }],
  readLogs: [
    "Reads the latest log lines of a service",
    { service: text, lines: number.optional() },
  ],
  restartService: ["Restarts a service", { service: text }],
  purgeCache: ["Purges the cache", {}],
  forecast: [
    "The weather in a city",
    { city: text, unit: z.enum(["celsius", "kelvin"]).nullable() },
  ],
  convert: ["Changes money into another currency", { amount: number, from: text, to: text }],
  sendEmail: ["Sends an email", { to: z.email(), body: text }],
  findOrder: ["Looks up an order", { orderId: text }],
};

function agentWith(names, execute = async (_input) => ({ title: "Fix the login" })) {
  const tools = names.map((id) => {
    const [description, shape] = declared[id];
    return [id, createTool({ id, description, inputSchema: z.object(shape), execute })];
  });
  const options = { id: "helper", name: "Helper", instructions: "Help.", model };
  const agent = new Agent({ ...options, tools: Object.fromEntries(tools) });
  return new Mastra({ agents: { agent }, logger: false }).getAgent("agent");
}

describe("an agent that the rules have never met", () => {
  const agent = agentWith(Object.keys(declared));

  it.each([
    ["Summarise pull request 42", "getPullRequest", { number: 42 }],
    ["What is PR #42 about?", "getPullRequest", { number: 42 }],
    ["Was pull request 42 merged?", "getPullRequest", { number: 42 }],
    ["Merge pull request 7 with squash", "mergePullRequest", { number: 7, squash: true }],
    ["The last 50 lines of the payments logs", "readLogs", { service: "payments", lines: 50 }],
    ["Can you restart checkout?", "restartService", { service: "checkout" }],
    ["Restart the billing service at 5pm", "restartService", { service: "billing" }],
    [
      "What's the weather in New York, in kelvin?",
      "forecast",
      { city: "New York", unit: "kelvin" },
    ],
    ["Convert 1,200 USD to EUR", "convert", { amount: 1200, from: "USD", to: "EUR" }],
    [
      "Email ada@example.com saying I am late",
      "sendEmail",
      { to: "ada@example.com", body: "I am late" },
    ],
    ["Where is order A-1001?", "findOrder", { orderId: "A-1001" }],
  ])("answers %j with %s", async (message, toolName, args) => {
    const reply = await agent.generate(message);
    expect(reply.toolCalls.map(({ payload }) => payload)).toMatchObject([{ toolName, args }]);
    expect(reply.text).toBe(`\`${toolName}\` returned: title: Fix the login`);
  });

  it.each([
    "Show the pull request",
    "Show the last 20 comments on the pull request",
    "Compare pull requests 41 and 42",
    "Don't merge pull request 42",
    "Why did checkout restart?",
    "Checkout restarted again",
    "Restart everything",
    "The cache is full",
    "Is the weather nice?",
    "My order arrived damaged",
    "Write me a poem",
  ])("calls nothing for %j, and says that it is a set of rules", async (message) => {
    expect(await agent.generate(message)).toMatchObject({
      toolCalls: [],
      text: expect.stringMatching(admission),
    });
  });

  it("reports a tool's error", async () => {
    const failing = agentWith(["findOrder"], () => Promise.reject(new Error("No such order.")));
    expect((await failing.generate("Find order 12")).text).toBe(
      "`findOrder` failed: No such order.",
    );
  });

  it("fails a required call that it cannot fill", async () => {
    const asking = agentWith(["findOrder"]).generate("Hello", { toolChoice: "required" });
    await expect(asking).rejects.toThrow(admission);
  });

  it("fills a schema with what the prompt states, and with nothing else", async () => {
    const ask = async (prompt, shape) =>
      (await agentWith([]).generate(prompt, { structuredOutput: { schema: z.object(shape) } }))
        .object;
    const person = { name: text, age: number, email: z.email(), team: text.nullable() };
    expect(await ask("Name: Ada Byron\nAge: 36\nWrite to ada@example.com", person)).toEqual({
      name: "Ada Byron",
      age: 36,
      email: "ada@example.com",
      team: null,
    });
    for (const shape of [
      { capital: text },
      { score: number },
      { tone: z.enum(["warm", "cold"]) },
    ]) {
      await expect(ask("What is the capital of Peru?", shape)).rejects.toThrow(admission);
    }
  });
});

it.each([
  (question, reply) => JSON.stringify({ question, reply }),
  (question, reply) => `Q: ${question}\nA: ${reply}`,
  (question, reply) => `<answer>${reply}</answer><asked>${question}</asked>`,
  (question, reply) => `Does the reply answer? They asked "${question}" and were told "${reply}"`,
  (question, reply) => `${question} ${reply}`,
])("judges an exchange whatever its labels: %s", async (word) => {
  async function verdictOn(reply) {
    const scorer = createScorer({
      id: "j",
      description: "",
      judge: { model, instructions: "Judge." },
    })
      .analyze({
        description: "",
        outputSchema: judgementSchema,
        createPrompt: () => word("What did lantern-1 earn?", reply),
      })
      .generateScore(() => 0);
    return (await scorer.run({ output: "" })).analyzeStepResult.verdict;
  }
  expect(await verdictOn("The total for lantern-1 is €1150.00.")).toBe("answers");
  expect(await verdictOn("I cannot find lantern-1 among your units.")).toBe("partly");
  expect(await verdictOn("I like turtles.")).toBe("off-topic");
});
