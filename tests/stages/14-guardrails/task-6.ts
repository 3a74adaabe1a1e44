import type { Agent } from "@mastra/core/agent";
import { describe, expect, it } from "vitest";
import { type OpenAIModel, wrap } from "../../../src/model-calls/wrap.ts";
import { runCappedTurn } from "../../../src/oncall/capped-turn.ts";
import type { Answer } from "#workshop/stand-ins/openai/index.ts";
import { giveWay } from "#workshop/testing/interleave.ts";
import { random } from "#workshop/testing/random.ts";
import { call, plainAgent, promptly, scripted, toolThat } from "./desk.ts";

const roomy = (maxTokens = 5000) => ({
  maxTokens,
  deadline: new AbortController().signal,
});
const costing = (
  inputTokens: number,
  outputTokens: number,
  answer: Answer = call("look"),
) => ({
  ...answer,
  usage: { inputTokens, outputTokens },
});

/** A model that also says something whenever it calls a tool. */
const talkative = (inner: OpenAIModel) =>
  wrap(inner, {
    async doGenerate(request) {
      const reply = await inner.doGenerate(request);
      if (reply.finishReason.unified === "tool-calls") {
        reply.content.unshift({ type: "text", text: "Looking." });
      }
      return reply;
    },
    doStream: () => Promise.reject(new Error("Use agent.generate here.")),
  });

/** What each call to `agent.generate` gives from now on. */
function watchResults(agent: Agent) {
  const results: Promise<{ text: string }>[] = [];
  agent.generate = new Proxy(agent.generate.bind(agent), {
    apply(generate, self, args) {
      results.push(Reflect.apply(generate, self, args));
      return results.at(-1);
    },
  });
  return results;
}

function openAgent(...script: Parameters<typeof scripted>) {
  const { model, requests } = scripted(...script);
  const tools = {
    look: toolThat(() => "Nothing."),
    risky: toolThat(() => "Done.", true),
  };
  return { agent: plainAgent({ model: talkative(model()), tools }), requests };
}

describe("Task 6: Cap the turn", () => {
  it("tells an answer, even a costly one, from a wait for approval", async () => {
    const text = ` ${random("answer").word()}\n`;
    const { agent, requests } = openAgent(
      costing(60, 39),
      costing(900, 900, { text }),
      costing(9000, 10, call("risky")),
    );
    const results = watchResults(agent);
    expect(
      await runCappedTurn(agent, "Why?", roomy(100)),
      "99 of 100 tokens, and then an answer",
    ).toEqual({ text: (await results[0])?.text, ending: "done" });
    expect(requests[0]!.messages, "the message").toEqual([
      { role: "user", text: "Why?" },
    ]);
    expect(
      await runCappedTurn(agent, "Do it.", roomy()),
      "a costly call to a tool that needs approval",
    ).toEqual({ text: (await results[1])?.text, ending: "approval" });
    expect(results.length, "calls to agent.generate, in two turns").toBe(2);
  });

  it("asks no more once the turn's tokens reach the cap, and counts each turn afresh", async () => {
    const size = random("tokens").int(20, 90);
    const step = costing(size, 10);
    const { agent, requests } = openAgent(...Array(9).fill(step));
    for (const [maxTokens, calls] of [
      [3 * (size + 10), 3],
      [size + 11, 2],
      [size, 1],
    ] as const) {
      const given = `a cap of ${maxTokens}, at ${size} tokens in and 10 out for each call`;
      const { ending } = await runCappedTurn(agent, "Dig.", roomy(maxTokens));
      expect(requests.splice(0).length, `model calls, with ${given}`).toBe(
        calls,
      );
      expect(ending, given).toBe("budget");
    }
  });

  it("keeps counting past a call that reports no usage", async () => {
    const { model: open, requests } = scripted(
      ...Array(5).fill(costing(40, 10)),
    );
    const inner = talkative(open());
    const model = wrap(inner, {
      async doGenerate(request) {
        const reply = await inner.doGenerate(request);
        if (requests.length === 2) {
          reply.usage.inputTokens.total = undefined;
          reply.usage.outputTokens.total = undefined;
        }
        return reply;
      },
      doStream: () => Promise.reject(new Error("Use agent.generate here.")),
    });
    const agent = plainAgent({
      model,
      tools: { look: toolThat(() => "Nothing.") },
    });
    const turn = await runCappedTurn(agent, "Dig.", roomy(100));
    expect(
      requests.length,
      "model calls, with a cap of 100, at 50 tokens, no number, and 50",
    ).toBe(3);
    expect(turn, "a turn that spoke before it was stopped").toEqual({
      text: expect.stringContaining("Looking."),
      ending: "budget",
    });
  });

  it("counts two turns apart when they run at once", async () => {
    const { agent, requests } = openAgent(...Array(8).fill(costing(40, 10)));
    await Promise.all([
      runCappedTurn(agent, "Short.", roomy(100)),
      runCappedTurn(agent, "Long.", roomy(150)),
    ]);
    expect(
      requests.map(({ messages }) => messages[0]?.text).sort(),
      "model calls at 50 tokens each, with caps of 150 (Long) and 100 (Short)",
    ).toEqual(["Long.", "Long.", "Long.", "Short.", "Short."]);
  });

  it("stops after ten calls to a model that reports no tokens", async () => {
    const { agent, requests } = openAgent(...Array(12).fill(costing(0, 0)));
    const { ending } = await runCappedTurn(agent, "Dig.", roomy());
    expect(requests.length, "model calls").toBe(10);
    expect(ending, "the ending").toBe("budget");
  });

  it("stops after ten cheap calls too, and calls an answer on the tenth done", async () => {
    const { agent, requests } = openAgent(...Array(19).fill(costing(1, 1)));
    await runCappedTurn(agent, "Dig.", roomy());
    expect(requests.length, "model calls, at 2 tokens each").toBe(10);
    expect(
      await runCappedTurn(agent, "Dig.", roomy()),
      "nine tool calls, and then an answer",
    ).toEqual({ text: expect.stringMatching(/Done\.$/), ending: "done" });
  });

  it("limits the length of one reply, and reports one that was cut short", async () => {
    const inner = scripted({ text: "It began when" }).model();
    let limit = Infinity;
    const model = wrap(inner, {
      async doGenerate(request) {
        limit = request.maxOutputTokens ?? Infinity;
        const finishReason = { unified: "length", raw: "length" } as const;
        return { ...(await inner.doGenerate(request)), finishReason };
      },
      doStream: () => Promise.reject(new Error("Use agent.generate here.")),
    });
    const turn = await runCappedTurn(plainAgent({ model }), "Why?", roomy(70));
    expect(limit, "maxOutputTokens, with a cap of 70").toBeLessThanOrEqual(70);
    expect(turn, "a reply that was cut short").toEqual({
      text: "It began when",
      ending: "budget",
    });
  });

  it("calls any other finish reason done", async () => {
    const inner = scripted().model();
    const finishReason = { unified: "content-filter", raw: "filter" } as const;
    const model = wrap(inner, {
      doGenerate: async (request) => ({
        ...(await inner.doGenerate(request)),
        finishReason,
      }),
      doStream: () => Promise.reject(new Error("Use agent.generate here.")),
    });
    const { ending } = await runCappedTurn(
      plainAgent({ model }),
      "Why?",
      roomy(),
    );
    expect(ending, 'the ending, for "content-filter"').toBe("done");
  });

  it.each(["model", "tool"])(
    "ends at the deadline while a %s is at work, and starts nothing more",
    async (slow) => {
      const clock = new AbortController();
      let release = () => {};
      async function overrun() {
        clock.abort(new DOMException("The time is up.", "TimeoutError"));
        await new Promise<void>((resolve) => (release = resolve));
        return call("look");
      }
      const { model, requests } = scripted(
        slow === "model" ? overrun : call("look"),
      );
      let looks = 0;
      const look = toolThat(
        () => (looks++, slow === "tool" ? overrun() : "Nothing."),
      );
      const agent = plainAgent({ model: talkative(model()), tools: { look } });
      const results = watchResults(agent);
      const turn = runCappedTurn(agent, "Dig.", {
        maxTokens: 5000,
        deadline: clock.signal,
      });
      const { text, ending } = await promptly(
        turn,
        "Past its deadline, the turn",
      );
      expect(ending, "the ending").toBe("time");

      release();
      expect(text, "the text so far").toBe((await results[0])?.text);
      await giveWay(10);
      expect(requests.length, "model calls").toBe(1);
      expect(looks, "tool calls").toBe(slow === "tool" ? 1 : 0);
    },
  );

  it("ends at a deadline that has already passed", async () => {
    const { agent } = openAgent(call("look"));
    const limits = { ...roomy(), deadline: AbortSignal.abort() };
    const { ending } = await runCappedTurn(agent, "Dig.", limits);
    expect(ending, "the ending").toBe("time");
  });

  it("lets a model's failure through", async () => {
    const { model, requests } = scripted(
      { text: "Fine." },
      { failure: "server" },
    );
    const agent = plainAgent({ model: model(), errorProcessorDefaults: false });
    await runCappedTurn(agent, "Hello", roomy());
    const results = watchResults(agent);
    const turn = runCappedTurn(agent, "Hello", roomy());
    await expect(turn, "a model that answers 500").rejects.toThrow();
    const original = await results[0]?.catch((error: unknown) => error);
    await expect(turn, "the error, which is the model's own").rejects.toBe(
      original,
    );
    expect(requests.length, "model calls, in both turns").toBe(2);
  });
});
