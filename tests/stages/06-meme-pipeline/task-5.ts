import { Mastra } from "@mastra/core/mastra";
import { InMemoryStore } from "@mastra/core/storage";
import { Observability, TestExporter } from "@mastra/observability";
import { describe, expect, it } from "vitest";
import { createMemeWorkflow } from "../../../src/memes/workflow.ts";
import { failedAt, register, start, succeeded } from "../support/memes.ts";
import {
  CHEAP,
  createWorld,
  jobOf,
  STRONG,
  type World,
} from "../support/memes-world.ts";

function run({ services, complaint }: World, text = complaint) {
  const workflow = createMemeWorkflow(services);
  register(workflow);
  return start(workflow, { complaint: text });
}

async function expectStopped(
  world: World,
  step: string,
  words: string | RegExp,
  text = world.complaint,
) {
  const given = `the run for ${JSON.stringify(text.slice(0, 60))}`;
  expect(await run(world, text), given).toEqual(failedAt(step, words));
  expect(world.imgflip.published, "published memes").toEqual([]);
}

describe("Task 5: Wire the pipeline", () => {
  it("commits a workflow called meme, with a description for agents", () => {
    const workflow = createMemeWorkflow(createWorld("id").services);
    expect(workflow.id, "workflow.id").toBe("meme");
    expect(workflow.description ?? "", "workflow.description").toMatch(/\S/);
    expect(workflow.committed, "workflow.committed").toBe(true);
  });

  it("chains the six steps and three named mappings, in order", () => {
    const workflow = createMemeWorkflow(createWorld("order").services);
    expect(Object.keys(workflow.steps), "the ids of its steps").toEqual([
      "check-credentials",
      "extract-frustration",
      "choose-template",
      "to-brief",
      "write-captions",
      "check-content",
      "to-draft",
      "publish-meme",
      "to-meme",
    ]);
  });

  it("publishes once, and ends with the links, template, box count and captions", async () => {
    const world = createWorld("whole run");
    expect(await run(world), world.complaint).toEqual(succeeded(world.meme()));
    expect(world.imgflip.published, "published memes").toMatchObject([
      { templateId: world.template.id, captions: world.captions },
    ]);
  });

  it("carries the original complaint to the caption step", async () => {
    const world = createWorld("drift");
    await run(world);
    const request = world.openai.requests.find(
      (sent) => jobOf(sent) === "write",
    );
    const { mood, keywords } = world.analysis;
    for (const part of [
      world.complaint,
      mood,
      ...keywords,
      world.template.name,
    ]) {
      expect(request?.text ?? "", "the caption request").toContain(part);
    }
  });

  it("pays for the strong model only to write captions", async () => {
    const world = createWorld("models");
    await run(world);
    expect(
      world.openai.requests.map((sent) => [jobOf(sent), sent.model]),
      "each call and its model",
    ).toEqual([
      ["extract", CHEAP],
      ["choose", CHEAP],
      ["write", STRONG],
      ["check", CHEAP],
    ]);
  });

  it.each([
    { mistake: "no credentials", credentials: {}, words: /missing.*restart/ },
    {
      mistake: "an email for a username",
      credentials: { username: "ada@example.com", password: "hunter2" },
      words: /email/,
    },
    {
      mistake: "a stray space",
      credentials: { username: "ada", password: "hunter2 " },
      words: /PASSWORD.*space/,
    },
    {
      mistake: "a password never set",
      credentials: { username: "ada" },
      words: /no password/,
    },
  ])(
    "stops at $mistake before it spends anything",
    async ({ credentials, words }) => {
      const world = createWorld("credentials", credentials);
      await expectStopped(world, "check-credentials", words);
      expect(world.openai.requests, "calls to the model").toEqual([]);
    },
  );

  it.each(["password", "apiKey"] as const)(
    "keeps the %s out of snapshots, traces and prompts",
    async (kind) => {
      const { username, password, apiKey } = createWorld("secrets").account;
      const world = createWorld(
        "secrets",
        kind === "apiKey" ? { apiKey } : { username, password },
      );
      const workflow = createMemeWorkflow(world.services);
      const storage = new InMemoryStore();
      const exporter = new TestExporter({
        storeLogs: false,
        logMetricsOnFlush: false,
      });
      const observability = new Observability({
        configs: { test: { serviceName: "memes", exporters: [exporter] } },
      });
      new Mastra({
        workflows: { workflow },
        storage,
        observability,
        logger: false,
      });

      const { complaint } = world;
      expect(await start(workflow, { complaint }), complaint).toEqual(
        succeeded(world.meme()),
      );
      const records = {
        snapshot: await workflow.listWorkflowRuns(),
        trace: exporter.events,
        prompts: world.openai.requests,
      };
      for (const [name, record] of Object.entries(records)) {
        const text = JSON.stringify(record);
        expect(text.includes(complaint), `the ${name} has the complaint`).toBe(
          true,
        );
        expect(
          text.includes(world.account[kind]),
          `the ${name} has the ${kind}`,
        ).toBe(false);
      }
    },
  );

  it("publishes nothing for an empty, huge or non-English complaint", async () => {
    const world = createWorld("bad complaints");
    const step = "extract-frustration";
    await expectStopped(world, step, "empty", "");
    await expectStopped(world, step, "too long", "ugh ".repeat(501));
    world.replies.extract = { json: { ...world.analysis, isEnglish: false } };
    await expectStopped(world, step, /English/i, "会議が長すぎる");
  });

  it("publishes nothing that the content check turns down", async () => {
    const world = createWorld("unsafe");
    world.replies.check = { json: { safe: false, reason: "A phone number." } };
    await expectStopped(world, "check-content", "A phone number.");
  });

  it.each([
    { job: "extract", step: "extract-frustration" },
    { job: "choose", step: "choose-template" },
    { job: "write", step: "write-captions" },
    { job: "check", step: "check-content" },
  ] as const)(
    "stops at $step when its model is rate-limited",
    async ({ job, step }) => {
      const world = createWorld("model down");
      world.replies[job] = { failure: "rate-limit" };
      await expectStopped(world, step, "429");
    },
  );

  it.each([
    { endpoint: "get_memes", step: "choose-template" },
    { endpoint: "caption_image", step: "publish-meme" },
  ] as const)(
    "stops at $step however Imgflip fails there",
    async ({ endpoint, step }) => {
      for (const failure of ["rate-limit", "html", "network"] as const) {
        const world = createWorld("imgflip down");
        world.imgflip.fail(endpoint, failure);
        await expectStopped(world, step, "Imgflip");
      }
    },
  );

  it("passes on Imgflip's words for a wrong password", async () => {
    const world = createWorld("login", { username: "ada", password: "guess" });
    await expectStopped(world, "publish-meme", "Invalid username/password");
  });
});
