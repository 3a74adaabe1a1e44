import { register as registerAll } from "#workshop/register.ts";
import { InMemoryStore } from "@mastra/core/storage";
import { Observability, TestExporter } from "@mastra/observability";
import { describe, expect, it } from "vitest";
import { createMemeWorkflow } from "../../../src/memes/workflow.ts";
import type { ModelRequest } from "#workshop/stand-ins/openai/index.ts";
import { expectStatus } from "#workshop/testing/causes.ts";
import { createGate } from "#workshop/testing/interleave.ts";
import {
  expectFailure,
  expectResult,
  expectTold,
  register,
  start,
} from "#workshop/testing/memes.ts";
import {
  CHEAP,
  createWorld,
  jobOf,
  STRONG,
  type World,
} from "#workshop/testing/memes-world.ts";
import { expectFits } from "#workshop/testing/schemas.ts";
import { show } from "#workshop/testing/tickets.ts";
import { expectEqual } from "#workshop/testing/untidy.ts";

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
  expectFailure(
    await run(world, text),
    step,
    words,
    `the run for ${show(text)}`,
  );
  expect(world.imgflip.published, "published memes").toEqual([]);
}

describe("Task 5: Wire the pipeline", () => {
  it("commits a workflow called meme, with a description for agents", () => {
    const workflow = createMemeWorkflow(createWorld("id").services);
    expect(workflow.id, "workflow.id").toBe("meme");
    expect(workflow.description ?? "", "workflow.description").toMatch(/\S/);
    expect(workflow.committed, "workflow.committed").toBe(true);
  });

  it("declares that it takes a request and gives a meme", async () => {
    const { services, complaint, meme } = createWorld("schemas");
    const { inputSchema, outputSchema } = createMemeWorkflow(services);
    const published = {
      ...meme(),
      imageUrl: "https://i.invalid/1.jpg",
      pageUrl: "https://i.invalid/1",
    };
    await expectFits(inputSchema, { complaint }, "the workflow's inputSchema");
    await expectFits(outputSchema, published, "the workflow's outputSchema");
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

  it("publishes once, and pays for the strong model only to write captions", async () => {
    const world = createWorld("whole run");
    expectResult(await run(world), world.meme(), "a good run");
    expect(world.imgflip.published, "published memes").toMatchObject([
      { templateId: world.template.id, captions: world.captions },
    ]);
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

  it("carries the original complaint to the caption step", async () => {
    const world = createWorld("drift");
    const { complaint, template, analysis } = world;
    const { mood, keywords } = analysis;
    const result = await run(world, ` ${complaint}\n`);
    expectStatus(result, "success", "a complaint with spaces around it");
    const output = result.steps["to-brief"]?.output as object;
    const brief = { complaint, mood, keywords, template };
    expectEqual(output, { ...output, ...brief }, 'the output of "to-brief"');
    const request = world.openai.requests.find(
      (sent) => jobOf(sent) === "write",
    );
    expectTold(
      request?.text,
      [complaint, mood, ...keywords, template.name],
      "The caption request",
    );
  });

  it("keeps two runs of one workflow apart", async () => {
    const world = createWorld("two at once");
    const orders = world.listed.slice(0, 2).map(({ id, box_count }, index) => ({
      complaint: `Grumble ${index}`,
      templateId: id,
      boxCount: box_count,
      captions: Array(box_count).fill(`Grumble ${index}`),
    }));
    // Both runs get as far as Imgflip before either hears back.
    const gate = createGate(2);
    const { fetch } = world.services.imgflip;
    world.services.imgflip.fetch = async (url, init) => {
      if (init?.method === "POST") await gate.pass();
      return fetch(url, init);
    };
    function answer(request: ModelRequest) {
      const { templateId, captions } =
        orders.find(({ complaint }) => request.text.includes(complaint)) ?? {};
      const own = {
        choose: { json: { templateId } },
        write: { json: { captions } },
      };
      return { ...world.replies, ...own }[jobOf(request) ?? "check"];
    }
    world.openai.script(...Array(8).fill(answer));
    const workflow = createMemeWorkflow(world.services);
    register(workflow);

    const runs = await Promise.all(
      orders.map(({ complaint }) => start(workflow, { complaint })),
    );
    orders.forEach(({ complaint, ...draft }, index) => {
      const { url, pageUrl } =
        world.imgflip.published.find(
          ({ templateId }) => templateId === draft.templateId,
        ) ?? {};
      expectResult(
        runs[index]!,
        { ...draft, imageUrl: url, pageUrl },
        `"${complaint}", one of two runs at once`,
      );
    });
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
      registerAll({ workflows: { workflow }, storage, observability });

      const complaint = "The printer ate my boarding pass";
      expectResult(
        await start(workflow, { complaint }),
        world.meme(),
        "a good run",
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
      const tries = world.openai.requests.filter((sent) => jobOf(sent) === job);
      expect(tries.length, `calls to the model from "${step}"`).toBe(1);
    },
  );

  it.each([
    { endpoint: "get_memes", step: "choose-template" },
    { endpoint: "caption_image", step: "publish-meme" },
  ] as const)(
    "stops at $step when Imgflip fails there once",
    async ({ endpoint, step }) => {
      for (const failure of ["rate-limit", "network"] as const) {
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
