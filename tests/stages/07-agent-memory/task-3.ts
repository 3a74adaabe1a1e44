import { LibSQLStore } from "@mastra/libsql";
import { describe, expect, it } from "vitest";
import { temporaryDatabaseUrl } from "#workshop/testing/database.ts";
import { random } from "#workshop/testing/random.ts";
import { expectEqual, longText, UNTIDY } from "#workshop/testing/untidy.ts";
import { callWorkflow, onThread, openOffice } from "./office.ts";

describe("Task 3: Remember, but not everything", () => {
  it("remembers a thread in SQLite across a restart", async () => {
    const url = temporaryDatabaseUrl();
    const name = random("restart").word();
    const before = new LibSQLStore({ id: "before", url });
    const monday = openOffice(before);
    monday.brain.script({ text: "Poor printer." });
    await monday.agent.generate(`The printer is called ${name}`, onThread);
    await before.close();

    const after = new LibSQLStore({ id: "after", url });
    const tuesday = openOffice(after);
    await tuesday.agent.generate("What is it called?", onThread);
    await after.close();
    for (const part of [name, "Poor printer."]) {
      expect(tuesday.lastRequest(), "the request after the restart").toContain(
        part,
      );
    }
  });

  it("sends the last six messages, and stores them all", async () => {
    const { agent, brain } = openOffice();
    const texts = ["one", "two", "three", "four", "five"].map((start) =>
      longText(start === "two" ? 20_000 : 100, `${start} ${UNTIDY}`),
    );
    for (const text of texts) await agent.generate(text, onThread);
    expectEqual(
      brain.requests.at(-1)?.messages.map(({ text }) => text),
      texts
        .slice(1)
        .flatMap((text) => [text, "Noted."])
        .slice(0, -1),
      "the fifth request",
    );
    const memory = await agent.getMemory();
    const stored = await memory?.recall({
      threadId: "general",
      perPage: false,
    });
    expect(stored?.messages.length, "stored messages").toBe(10);
  });

  it("keeps an old tool result in the history, but out of the context", async () => {
    const { agent, brain, lastRequest } = openOffice();
    brain.script(callWorkflow("Fail", "Printers"), { text: "Here you are." });
    await agent.generate("Ugh", onThread);
    await agent.generate("Thanks", onThread);

    expect(lastRequest(), "the next turn's request").toContain("Here you are.");
    expect(
      JSON.stringify(brain.requests.at(-1)?.messages),
      "the next turn's messages should hold no old tool call or result",
    ).not.toMatch(/boxCount|Printers|Fail/);
    const memory = await agent.getMemory();
    const stored = await memory?.recall({
      threadId: "general",
      perPage: false,
    });
    expect(JSON.stringify(stored), "the stored history").toContain("boxCount");
  });
});
