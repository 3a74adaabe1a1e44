import { describe, expect, it } from "vitest";
import { NO_ANSWER } from "../../../src/oncall/runbooks/answer.ts";
import { INDEX } from "../../../src/oncall/runbooks/library.ts";
import { random } from "#workshop/testing/random.ts";
import { note, openDesk, searchFor } from "./desk.ts";

const { word } = random("memory");

/** An id, and others that tidying or cutting would turn into the same one. */
const exactId = `zoé.Ł${"x".repeat(130)}1`;
const nearIds = [
  exactId.replace("z", "Z"),
  `${exactId} `,
  exactId.normalize("NFD"),
  exactId.replace(".", "_"),
  exactId.replace("1", "2"),
  exactId.replace("Ł", "Ż"),
  encodeURIComponent(exactId),
];

describe("Task 5: Remember each user", () => {
  it("sends the last six messages of the thread", async () => {
    const { turn, storage } = await openDesk();
    await turn({});
    const store = (await storage.getStore("memory"))!;
    const [thread] = (await store.listThreads({})).threads;
    expect(
      thread,
      "the thread in the storage that was passed in",
    ).toBeDefined();
    // These are not embedded, so only their place in the thread can bring them back.
    const texts = Array.from({ length: 30 }, (_, place) => `Line ${place}.`);
    await store.saveMessages({
      messages: texts.map((text, place) => ({
        id: text,
        threadId: thread!.id,
        resourceId: thread!.resourceId,
        role: place % 2 === 0 ? "user" : "assistant",
        createdAt: new Date(Date.now() + 1000 + place),
        content: { format: 2, parts: [{ type: "text", text }] },
      })),
    });
    const { sent } = await turn({});
    expect(
      texts.slice(-12).filter((text) => sent.text.includes(text)),
      "the recent messages that were sent",
    ).toEqual(texts.slice(-6));
  });

  it("brings a user's working memory to each of their threads, and to nobody else's", async () => {
    const { turn, start } = await openDesk();
    const secret = word();
    const { answer } = await turn(
      { userId: exactId },
      note(`- Name: ${secret}`),
      {
        text: "Hello.",
      },
    );
    expect(answer, "the answer of a turn that only took a note").toEqual({
      text: "Hello.",
      sources: [],
    });
    const later = start();
    const own = await later.turn({
      userId: exactId,
      threadId: "next week",
      team: "another team",
    });
    expect(
      own.sent.text,
      "what a new agent sent, in that user's new thread and team",
    ).toContain(secret);
    for (const userId of ["ben", ...nearIds]) {
      const { sent } = await later.turn({ userId });
      expect(sent.text, `what it sent for "${userId}"`).not.toContain(secret);
    }
  });

  it("recalls a message from the user's other threads, and from nobody else's", async () => {
    const { turn, start, library, embedded } = await openDesk();
    const [topic, secret] = [word(), word()];
    await turn({ text: `The ${topic} job is called ${secret}.` });
    // Mastra may have these very words cached, so any call will do.
    expect(embedded, "the calls to the library's embedder").not.toEqual([]);
    expect(
      await library.vector.listIndexes(),
      "the indexes in the library's vector store, where Memory makes its own",
    ).not.toEqual([INDEX]);
    const question = {
      threadId: "next week",
      text: `What is the ${topic} job called?`,
    };
    const other = await turn({ ...question, userId: "ben" });
    expect(other.sent.text, "what was sent for ben").not.toContain(secret);
    const { sent } = await start().turn({ ...question, team: "another team" });
    expect(
      sent.text,
      "what a new agent sent, in ada's new thread and team",
    ).toContain(secret);
    expect(
      sent.messages.map(({ text }) => text),
      "that thread's own messages",
    ).toEqual([question.text]);
  });

  it("never gives two users one thread, whatever their names", async () => {
    const { turn, storage } = await openDesk();
    // Whatever your code puts between the two names, a name may hold it too.
    await turn({ userId: "ada", threadId: "tonight" });
    const store = (await storage.getStore("memory"))!;
    const [thread] = (await store.listThreads({})).threads;
    const between = thread?.id.match(/ada(.*)tonight/s)?.[1] ?? "/";
    const decoded = new URLSearchParams(`mark=${between}`).get("mark");
    for (const mark of new Set(["-", ":", between, decoded])) {
      const secret = word();
      await turn({ userId: "a", threadId: `b${mark}c`, text: secret });
      const other = { userId: `a${mark}b`, threadId: "c" };
      const { sent } = await turn(other);
      expect(
        sent.text,
        `what was sent for ${JSON.stringify(other)}`,
      ).not.toContain(secret);
    }
  });

  it("keeps apart a user's threads whose ids are nearly the same", async () => {
    const { turn } = await openDesk();
    for (const threadId of [exactId, ...nearIds]) {
      const text = word();
      const { sent } = await turn({ threadId, text });
      expect(
        sent.messages.map((message) => message.text),
        `the messages of the new thread "${threadId}"`,
      ).toEqual([text]);
    }
  });

  it("carries a thread on with a new agent", async () => {
    const { turn, start } = await openDesk();
    const text = `Run ${word()} [disk-guide].`;
    await turn({}, searchFor("disk"), { text });
    const { sent } = await start().turn({});
    expect(sent.text, "what a new agent sent in the same thread").toContain(
      text,
    );
  });

  it("carries a thread on when its user changes team", async () => {
    const { turn } = await openDesk();
    const text = word();
    await turn({ text });
    const { sent } = await turn({ team: "another team" });
    expect(
      sent.messages.map((message) => message.text),
      "the thread's messages, after the change",
    ).toContain(text);
  });

  it("does not take a note for a search, or a search for a note", async () => {
    const { turn, failsOn } = await openDesk();
    failsOn.add("broken");
    const [noted, reply] = [note("- Name: Ada"), { text: "Reboot." }];
    const { answer, sent } = await turn({}, noted, searchFor("disk"), reply);
    expect(
      sent.tools.map(({ name }) => name),
      "the tools",
    ).toContain("updateWorkingMemory");
    expect(answer.text, "a note, a search and no citation").toBe(NO_ANSWER);
    await expect(
      turn({}, noted, searchFor("broken"), reply),
      "a note and a failed search",
    ).rejects.toThrow();
  });
});
