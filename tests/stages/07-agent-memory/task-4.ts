import { describe, expect, it } from "vitest";
import { memoryFor } from "../../../src/memes/chat.ts";
import { random } from "#workshop/testing/random.ts";
import { show } from "#workshop/testing/tickets.ts";
import { longText, UNTIDY } from "#workshop/testing/untidy.ts";
import { openOffice } from "./office.ts";

type Pair = [user: string, thread: string];

function expectApart(pairs: Pair[]) {
  const owners = new Map<string, Pair>();
  for (const pair of pairs) {
    const { thread } = memoryFor(...pair);
    const other = owners.get(thread);
    if (other && other.some((id, index) => id !== pair[index])) {
      expect.fail(
        `memoryFor gives ${show(other)} and ${show(pair)} the same thread, ${show(thread)}`,
      );
    }
    owners.set(thread, pair);
  }
}

describe("Task 4: Keep users apart", () => {
  it("makes the user the resource, and gives the same answer every time", () => {
    const address = `${random("user").word()}@example.com`;
    for (const user of [address, ` Ada:${longText(300, UNTIDY)} `]) {
      const memory = memoryFor(user, "general");
      expect(memory, `memoryFor(${show(user)}, "general")`).toEqual({
        resource: user,
        thread: expect.any(String),
      });
      memoryFor("bob", "random");
      expect(memoryFor(user, "general"), "a second call").toEqual(memory);
    }
  });

  it("never gives two different pairs the same thread", () => {
    const long = longText(1_000);
    const ids = [
      ...[
        "ada",
        "Ada",
        "ada ",
        " ada",
        "bob",
        "general",
        "default",
        "Aa",
        "BB",
        "1",
        "01",
      ],
      ...["a b", "a  b", "a-b", "a_b", "a+b", "a%20b", "a:b", "a%3Ab", "ab"],
      ...[
        "cafe",
        "caf\u00e9",
        "cafe\u0301",
        "谢",
        "你",
        "ada@a.test",
        "ada@b.test",
      ],
      ...[`${long}1`, `${long}2`, `1${long}`, `2${long}`],
    ];
    expectApart(
      ids.flatMap((id): Pair[] => [
        [id, "general"],
        ["ada", id],
        [id, "ada"],
      ]),
    );
  });

  it("is not fooled by text that moves from one id to the other", () => {
    const glues = [
      ..." :/-_|.,;#@~!*'()+=&$%^\"\n\t\0\x1f",
      "",
      "::",
      "--",
      "__",
      "%3A",
      '","',
      ":thread:",
    ];
    for (const glue of glues) {
      const edges = ["", glue, glue + glue, "\\", `\\${glue}`];
      expectApart([
        [`a${glue}b`, "c"],
        ["a", `b${glue}c`],
        ...edges.flatMap((end) =>
          edges.map((start): Pair => [`a${end}`, `${start}b`]),
        ),
      ]);
    }
    expectApart([
      ["1", "aaaaaaaaaaab"],
      ["aaaaaaaaaaa", "b"],
    ]);
  });

  it("lets two users each have a private thread called general", async () => {
    const { agent, lastRequest } = openOffice();
    const secret = random("secret").word();
    const say = (user: string, text: string) =>
      agent.generate(text, { memory: memoryFor(user, "general") });

    await say("ada", secret);
    await say("bob", "What did Ada say?");
    expect(lastRequest(), "Bob's request").not.toContain(secret);
    await say("ada", "What did I say?");
    expect(lastRequest(), "Ada's request").toContain(secret);

    const memory = await agent.getMemory();
    const listed = await memory?.listThreads({ filter: { resourceId: "bob" } });
    expect(
      listed?.threads.map(({ id }) => id),
      "Bob's threads",
    ).toEqual([memoryFor("bob", "general").thread]);
  });
});
