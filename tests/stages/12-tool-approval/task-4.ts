import { describe, expect, it } from "vitest";
import { ask } from "../../../src/oncall/reply.ts";
import { awkwardText } from "#workshop/testing/awkward.ts";
import { random } from "#workshop/testing/random.ts";
import { expectEqual } from "#workshop/testing/untidy.ts";
import {
  ASIDE,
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
    const message = awkwardText();
    const reply = await ask(agent, message, listener);
    expect(
      line.unheard,
      "the model paused after a word, and onText had not got it",
    ).toBe(false);
    expect(listener.pieces.join(""), "what onText got").toBe(text);
    expect(reply, "the reply").toEqual({ status: "answered", text });
    expectEqual(
      requests[0]?.messages,
      [{ role: "user", text: message }],
      "what the model was sent",
    );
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

  it("ends the request at once, even while the model is silent", async () => {
    const listener = listen();
    let aborted: boolean | undefined;
    const { agent, line } = createWorld(names, () => {
      listener.stop();
      aborted = line.signal?.aborted;
      return { text };
    });
    const reply = await ask(agent, "Go.", listener);
    expect(aborted, "the request was aborted, before any word came").toBe(true);
    expect(reply, "the reply").toEqual({ status: "stopped", text: "" });
  });

  it("asks the model nothing more once stopped, and stops no other reply", async () => {
    const { agent, fleet, requests } = createWorld(
      names,
      reads(web),
      { text },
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
    const impatient = listen(() => {
      impatient.stop();
    });
    const patient = listen();
    const [first, second, third] = await Promise.all([
      ask(agent, "A", nobody),
      ask(agent, "B", impatient),
      ask(agent, "C", patient),
    ]);
    expect(
      [first, third],
      "two later replies at once, beside one that is stopped",
    ).toEqual([answered, answered]);
    expect(patient.pieces.join(""), "what one of their listeners got").toBe(
      text,
    );
    expect(second.text, "the stopped reply's text").toBe(
      impatient.pieces.join(""),
    );
  });

  it("says that it is waiting when a restart needs approval", async () => {
    const { agent, fleet, line } = createWorld(
      names,
      reads(web),
      restarts(web),
    );
    line.aside = ASIDE;
    const listener = listen();
    expect(
      await ask(agent, "Go.", listener),
      "the reply, when the model speaks before each of two calls",
    ).toEqual({
      status: "waiting",
      text: ASIDE.join("").repeat(2),
    });
    expect(listener.pieces, "the pieces that onText got").toEqual([
      ...ASIDE,
      ...ASIDE,
    ]);
    expect(
      await ask(agent, "Go.", nobody),
      "the next reply, while that call still waits",
    ).toEqual({ status: "answered", text: `${ASIDE.join("")}Done.` });
    expect(fleet.events, "restarts").toEqual([]);
  });

  it("rejects when the model fails, but not when a tool does", async () => {
    const { agent, fleet, line } = createWorld(
      names,
      reads(web),
      { text: "" },
      reads(web),
      { failure: "quota" },
      { failure: "server" },
      ...Array(4).fill(reads(web)),
    );
    fleet.readLogs = () => Promise.reject(new Error("no log"));
    expect(
      await ask(agent, "Go.", nobody),
      "a failed tool, then an empty answer",
    ).toEqual({ status: "answered", text: "" });
    line.aside = ASIDE;
    await expect(
      ask(agent, "Go.", listen()),
      "the model's quota is spent, after it has said something",
    ).rejects.toThrow(/quota/);
    await expect(
      ask(agent, "Go.", nobody),
      "the model's server fails at the first request, which is not repeated",
    ).rejects.toThrow();
    expect(
      await ask(agent, "Go.", nobody),
      "the next reply, which runs out of steps",
    ).toEqual({ status: "answered", text: ASIDE.join("").repeat(4) });
  });
});
