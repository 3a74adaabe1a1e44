import { describe, expect, it } from "vitest";
import { ask } from "../../../src/oncall/reply.ts";
import { random } from "#workshop/testing/random.ts";
import {
  createWorld,
  listen,
  nobody,
  reads,
  restarts,
  serviceNames,
} from "./world.ts";

const names = serviceNames("stream");
const [web] = names;
const text = ` The pool is full full.\n\n  See ${random("reply").word()}, café. `;

describe("Task 4: Stream, and stop", () => {
  it("passes on each piece of text as it arrives", async () => {
    const { agent, line, requests } = createWorld(names, reads(web), { text });
    line.pausing = true;
    const listener = listen(() => line.goOn());
    const message = " What is WRONG?\nTell me. ";
    const reply = await ask(agent, message, listener);
    expect(
      line.unheard,
      "the model paused after a word, and onText had not got it",
    ).toBe(false);
    expect(listener.pieces.join(""), "what onText got").toBe(text);
    expect(reply, "the reply").toEqual({ status: "answered", text });
    expect(requests[0]?.messages, "what the model was sent").toEqual([
      { role: "user", text: message },
    ]);
    expect(requests.length, "requests: one to read, one to answer").toBe(2);
  });

  it("stops half-way, and ends the model's request", async () => {
    const { agent, line, requests } = createWorld(names, { text });
    line.pausing = true;
    const listener = listen(() => {
      listener.stop();
      line.goOn();
    });
    const reply = await ask(agent, "Go.", listener);
    expect(line.signal?.aborted, "the request to the model was aborted").toBe(
      true,
    );
    expect(reply, "the reply, stopped after one word").toEqual({
      status: "stopped",
      text: " The",
    });
    expect(requests.length, "requests to the model").toBe(1);
  });

  it("asks the model nothing more once stopped, and stops no other reply", async () => {
    const { agent, fleet, requests } = createWorld(
      names,
      reads(web),
      { text },
      { text },
    );
    const listener = listen();
    fleet.readLogs = async () => {
      listener.stop();
      return [];
    };
    const stopped = { status: "stopped", text: "" };
    expect(
      await ask(agent, "Go.", listener),
      "stopped while a tool ran",
    ).toEqual(stopped);
    expect(
      await ask(agent, "Go.", listener),
      "stopped before it began",
    ).toEqual(stopped);
    expect(requests.length, "requests to the model").toBe(1);

    const answered = { status: "answered", text };
    const both = await Promise.all([
      ask(agent, "A", nobody),
      ask(agent, "B", nobody),
    ]);
    expect(both, "two later replies at once, with no signal").toEqual([
      answered,
      answered,
    ]);
  });

  it("says that it is waiting when a restart needs approval", async () => {
    const { agent, fleet, line } = createWorld(
      names,
      reads(web),
      restarts(web),
    );
    line.aside = "One moment. ";
    expect(
      await ask(agent, "Go.", nobody),
      "the reply, when the model speaks before each of two calls",
    ).toEqual({
      status: "waiting",
      text: line.aside.repeat(2),
    });
    expect(fleet.events, "restarts").toEqual([]);
  });

  it("rejects when the model fails, but not when a tool does", async () => {
    const { agent, fleet, line } = createWorld(
      names,
      reads(web),
      { text: "" },
      reads(web),
      { failure: "quota" },
    );
    fleet.readLogs = () => Promise.reject(new Error("no log"));
    expect(
      await ask(agent, "Go.", nobody),
      "a failed tool, then an empty answer",
    ).toEqual({ status: "answered", text: "" });
    line.aside = "One moment. ";
    await expect(
      ask(agent, "Go.", listen()),
      "the model's quota is spent, after it has said something",
    ).rejects.toThrow(/quota/);
  });
});
