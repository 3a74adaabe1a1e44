import { describe, expect, it } from "vitest";
import { memoryFor } from "../../../src/memes/chat.ts";
import { random } from "../support/random.ts";
import { openOffice } from "./office.ts";

describe("Task 4: Keep users apart", () => {
  it("makes the user the resource, and gives the same answer every time", () => {
    const user = `${random("user").word()}@example.com`;
    const memory = memoryFor(user, "general");
    expect(memory, `memoryFor("${user}", "general")`).toEqual({
      resource: user,
      thread: expect.any(String),
    });
    expect(memoryFor(user, "general"), "a second call").toEqual(memory);
  });

  it("never gives two different pairs the same thread", () => {
    const pairs = [
      ["ada", "general"],
      ["ada", "random"],
      ["bob", "general"],
      ...["", ..." :/-_|.,#@", "::", "--", "__", "%3A"].flatMap((glue) => [
        [`a${glue}b`, "c"],
        ["a", `b${glue}c`],
      ]),
    ] as [string, string][];
    const owners = new Map<string, string[]>();
    for (const pair of pairs) {
      const { thread } = memoryFor(...pair);
      expect(
        owners.get(thread),
        `another pair with the thread of ${JSON.stringify(pair)}`,
      ).toBeUndefined();
      owners.set(thread, pair);
    }
  });

  it("lets two users each have a private thread called general", async () => {
    const { agent, lastRequest } = openOffice("two users");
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
