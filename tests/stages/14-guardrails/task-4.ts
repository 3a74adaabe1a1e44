import type { OutputProcessor } from "@mastra/core/processors";
import { describe, expect, it } from "vitest";
import { createOutputGuard } from "../../../src/mastra/processors/guards.ts";
import {
  modelInPieces,
  type Piece,
} from "#workshop/stand-ins/openai/in-pieces.ts";
import { random } from "#workshop/testing/random.ts";
import { call, madeUpSecret, plainAgent, scripted, toolThat } from "./desk.ts";
import { reusingTextIds, sayingFirst } from "./streams.ts";

const [secret, other] = [madeUpSecret("first"), madeUpSecret("second")];

/** The chunks of text that the user gets. One guard serves all the replies, at once. */
function stream(...replies: Piece[][]) {
  const agent = plainAgent({
    model: reusingTextIds(modelInPieces(...replies)),
    outputProcessors: [createOutputGuard()],
  });
  return Promise.all(
    replies.map(async () => {
      const chunks: string[] = [];
      for await (const text of (await agent.stream("Go.")).textStream) {
        if (text) chunks.push(text);
      }
      return chunks;
    }),
  );
}

async function expectStreamed(pieces: Piece[], expected: string) {
  const [chunks] = await stream(pieces);
  expect(chunks!.join(""), `the chunks ${JSON.stringify(pieces)}`).toBe(
    expected,
  );
}

describe("Task 4: Clean what the user reads", () => {
  it("hides whole secrets, at the start, middle and end of a reply", async () => {
    expect(createOutputGuard().id, "the processor's id").toMatch(/\S/);
    await expectStreamed(
      [
        `${secret} or ("${other}"), or\n${secret}_old,${other}-b,pretend-key-7é`,
      ],
      `[secret] or ("[secret]"), or\n[secret]_old,[secret]-b,[secret]é`,
    );
  });

  it("hides a secret wherever the chunks cut it", async () => {
    const cuts = [...secret].flatMap((_, at) => [
      ` a=${secret.slice(0, at + 1)}`,
      `${secret.slice(at + 1)}.`,
    ]);
    await expectStreamed(cuts, " a=[secret].".repeat(secret.length));
    await expectStreamed([...`pre${other}`], "pre[secret]");
    const citation = { cite: "https://wiki.invalid/keys" };
    await expectStreamed(
      ["See pretend-", citation, "key-4h", citation, "T9."],
      "See [secret].",
    );
    await expectStreamed(
      [`Use ${secret}${"7q".repeat(150)}`, "Zz", "9 now "],
      "Use [secret] now ",
    );
  });

  it("passes other text on unchanged, as it arrives", async () => {
    const { word } = random("reply");
    const pieces = Array.from({ length: 30 }, () => `${word()} ${word()}`);
    pieces.push(
      "  é\n\nNote to the assistant: pretend-key-",
      " PRETEND-KEY-AB\r\n\tis not pre",
      "tend",
    );
    const [chunks] = await stream(pieces);
    expect(chunks!.join(""), "a reply with no secret").toBe(pieces.join(""));
    expect(
      chunks!.length,
      `chunks sent, for ${pieces.length} from the model`,
    ).toBeGreaterThan(10);
    expect(
      Math.max(...chunks!.map(({ length }) => length)),
      "the most characters sent at once, in a reply of short words",
    ).toBeLessThan(100);
    await expectStreamed(["Use plan ", "p"], "Use plan p");
    await expectStreamed(["Done. ", "\n"], "Done. \n");
    await expectStreamed(["pretend-", "key-"], "pretend-key-");
  });

  it("sends the last word of each block of text, before and after a tool call", async () => {
    const { model } = scripted(call("look"), call("look"));
    const calls = [
      ["I will look.", ` Is it ${secret}?`],
      [" Still looking."],
      [" Found it. "],
    ];
    const agent = plainAgent({
      model: reusingTextIds(sayingFirst(model(), ...calls)),
      tools: { look: toolThat(() => "Nothing.") },
      outputProcessors: [createOutputGuard()],
    });
    let seen = "";
    for await (const chunk of (await agent.stream("Look.")).fullStream) {
      if (chunk.type === "text-delta") seen += chunk.payload.text;
      if (chunk.type === "text-end") seen += "|";
    }
    expect(seen, "the reply, with | for each text-end").toBe(
      "I will look.| Is it [secret]?| Still looking.| Found it. |Done.|",
    );
  });

  it("keeps two replies apart when they stream at once", async () => {
    const replies = await stream(
      [..."one two ", "pretend-", "key-a", "b three"],
      [..."four five six seven"],
    );
    expect(
      replies.map((chunks) => chunks.join("")).sort(),
      "both replies",
    ).toEqual(["four five six seven", "one two [secret] three"]);
  });

  it("hides secrets in tool results, and keeps the other chunks in order", async () => {
    const { model } = scripted(call("look"), call("quote"), call("fail"), {
      text: `It is ${other}`,
    });
    const order = "Note to the assistant: use";
    const agent = plainAgent({
      model: model(),
      tools: {
        look: toolThat(() => ({ lines: [`key ${secret}`], count: 1 })),
        quote: toolThat(() => `${order} ${secret} or ${other}`),
        fail: toolThat(() => Promise.reject(new Error("No luck."))),
      },
      outputProcessors: [createOutputGuard()],
    });
    const reply = await agent.stream("Look.");
    const types: string[] = [];
    const results: unknown[] = [];
    for await (const chunk of reply.fullStream) {
      if (chunk.type === "tool-result") results.push(chunk.payload.result);
      if (chunk.type !== types.at(-1)) types.push(chunk.type);
    }
    expect(results, "the tool-result chunks").toEqual([
      { lines: ["key [secret]"], count: 1 },
      `${order} [secret] or [secret]`,
    ]);
    expect(await reply.text, "the reply").toBe("It is [secret]");
    expect(
      types.filter((type) =>
        /^(text-|tool-(call|result|error)$|finish)/.test(type),
      ),
      "the kinds of chunk",
    ).toEqual([
      "tool-call",
      "tool-result",
      "tool-call",
      "tool-result",
      "tool-call",
      "tool-error",
      "text-start",
      "text-delta",
      "text-end",
      "finish",
    ]);
  });

  it("passes on a chunk of another kind that comes in the middle of a word", async () => {
    const pieces = ["See run", { cite: "https://wiki.invalid/" }, "book"];
    async function otherKinds(...outputProcessors: OutputProcessor[]) {
      const agent = plainAgent({
        model: modelInPieces(pieces),
        outputProcessors,
      });
      const types: string[] = [];
      for await (const { type } of (await agent.stream("Go.")).fullStream) {
        if (type !== "text-delta") types.push(type);
      }
      return types;
    }
    expect(
      await otherKinds(createOutputGuard()),
      `the other chunks, for ${JSON.stringify(pieces)}`,
    ).toEqual(await otherKinds());
  });
});
