import { describe, expect, it, onTestFinished } from "vitest";
import { createOncallAgent } from "../../../src/mastra/agents/oncall-agent.ts";
import {
  createApp,
  decide,
  listPending,
} from "../../../src/oncall/approvals.ts";
import { ask } from "../../../src/oncall/reply.ts";
import { temporaryDatabaseUrl } from "#workshop/testing/database.ts";
import { leaveBacklog } from "./backlog.ts";
import { onlyPending } from "./pending.ts";
import {
  ASIDE,
  calls,
  createWorld,
  listen,
  nobody,
  restarts,
  scriptedModel,
  serviceNames,
  slowFleet,
} from "./world.ts";

const names = serviceNames("approvals");
const [web, twin, api] = names;
const text = "It is back up.";

describe("Task 5: Decide later", () => {
  it("finds the call in the database after a restart, and runs it once approved", async () => {
    const url = temporaryDatabaseUrl();
    const fleet = slowFleet(names);
    const { model, line, requests } = scriptedModel([restarts(web), { text }]);
    function start(at = url) {
      const app = createApp(createOncallAgent({ model, fleet }), at);
      onTestFinished(() => app.getStorage()?.close?.());
      return app;
    }
    const before = start();
    await ask(before.getAgent("oncall"), "Go.", nobody);
    await before.getStorage()?.close?.();
    const elsewhere = start(temporaryDatabaseUrl()).getAgent("oncall");
    expect(await listPending(elsewhere), "what waits at another url").toEqual(
      [],
    );

    const agent = start().getAgent("oncall");
    const pending = await onlyPending(agent);
    expect(pending, "the waiting call").toMatchObject({
      toolName: "restartService",
    });
    expect(pending.details, "its details").toEqual({ service: web });
    expect(fleet.events, "restarts before the decision").toEqual([]);

    line.pausing = true;
    const listener = listen(() => line.goOn());
    expect(await decide(agent, pending, true, listener), "the reply").toEqual({
      status: "answered",
      text,
    });
    expect(
      line.unheard,
      "the model paused after a word, and onText had not got it",
    ).toBe(false);
    expect(listener.pieces.join(""), "what onText got").toBe(text);
    expect(fleet.restarts, "restarts").toEqual([web]);
    expect(requests.length, "requests to the model").toBe(2);
    expect(await listPending(agent), "what waits afterwards").toEqual([]);
  });

  it("lists every waiting call, and decides only the one that is named", async () => {
    const { agent, reopen, fleet, line } = createWorld(
      names,
      ...names.map((name) => restarts(name)),
      { text },
    );
    expect(await listPending(agent), "what waits at first").toEqual([]);
    line.callId = "call_0";
    for (const name of names) await ask(agent, name, nobody);

    const other = reopen();
    const all = await listPending(other);
    const about = (service: string) =>
      all.find(({ details }) => Object(details).service === service)!;
    expect(
      names.map((name) => about(name)?.details),
      "what waits after three messages, whose calls have the same id",
    ).toEqual(names.map((service) => ({ service })));
    expect(
      await decide(other, about(twin), false, nobody),
      "the reply to a decline",
    ).toEqual({ status: "answered", text });
    await expect(
      decide(other, about(twin), true, nobody),
      "approving a declined call",
    ).rejects.toThrow();
    await decide(
      other,
      { ...about(web), details: { service: api } },
      true,
      nobody,
    );
    expect(
      fleet.restarts,
      `restarts, with ${twin} declined, and ${web} approved with altered details`,
    ).toEqual([web]);
    expect(await listPending(agent), "what still waits").toEqual([about(api)]);
  });

  it("keeps apart calls that look alike, however many and however old", async () => {
    const alike = Array.from({ length: 4 }, () => restarts(web));
    const { agent, fleet, line, storage } = createWorld(
      names,
      ...alike,
      restarts(api),
    );
    line.callId = "call_0";
    await Promise.all(alike.map(() => ask(agent, "Go.", nobody)));
    line.callId = "";
    await leaveBacklog(storage, 0);
    const all = await listPending(agent);
    expect(
      all.length,
      `waiting calls, years after 4 requests to restart ${web}`,
    ).toBe(4);
    line.aside = ASIDE;
    expect(
      await decide(agent, all[0]!, false, nobody),
      "the reply to a decline, when the model asks for another restart",
    ).toEqual({ status: "waiting", text: ASIDE.join("") });

    line.aside = [];
    await Promise.all(
      all.slice(1, 3).map((call) => decide(agent, call, true, nobody)),
    );
    expect(
      fleet.restarts,
      "restarts, with calls of the same id in two runs approved at once",
    ).toEqual([web, web]);
    fleet.broken.add(web);
    expect(
      await decide(agent, all[3]!, true, nobody),
      "the reply, when an approved restart fails",
    ).toEqual({ status: "answered", text: "Done." });

    await leaveBacklog(storage, 120);
    expect(
      (await listPending(agent)).length,
      "waiting calls, with 121 runs in storage",
    ).toBe(121);
  });

  it("takes a decision for each of two calls in one step", async () => {
    const { agent, fleet } = createWorld(names, restarts(web, api), { text });
    await ask(agent, "Go.", nobody);
    for (const [service, approved, status] of [
      [web, false, "waiting"],
      [api, true, "answered"],
    ] as const) {
      const pending = await onlyPending(agent);
      expect(pending.details, "the details of what waits").toEqual({ service });
      const reply = await decide(agent, pending, approved, nobody);
      expect(reply.status, `the status, once ${service} is decided`).toBe(
        status,
      );
    }
    expect(fleet.restarts, "restarts, with only the second approved").toEqual([
      api,
    ]);
  });

  it("does not let a second click approve the next call", async () => {
    const { agent, fleet } = createWorld(names, restarts(web), restarts(api));
    await ask(agent, "Go.", nobody);
    const first = await onlyPending(agent);
    expect(
      await decide(agent, first, true, nobody),
      "the reply, when the model asks for another restart",
    ).toEqual({ status: "waiting", text: "" });
    for (const approved of [true, false]) {
      await expect(
        decide(agent, first, approved, nobody),
        `the first call again, with ${approved}`,
      ).rejects.toThrow();
    }
    expect(fleet.restarts, "restarts").toEqual([web]);
    await decide(agent, await onlyPending(agent), true, nobody);
    expect(fleet.restarts, "restarts, with the second approved too").toEqual([
      web,
      api,
    ]);
  });

  it("restarts once when two people approve together, and never on the model's word", async () => {
    const claim = {
      service: web,
      resumeData: { approved: true },
    };
    const { agent, reopen, fleet } = createWorld(
      names,
      calls("restartService", claim),
    );
    await ask(agent, "Yes, I approve.", nobody);
    expect(
      fleet.events,
      `restarts, after the model sent ${JSON.stringify(claim)}`,
    ).toEqual([]);

    const pending = await onlyPending(agent);
    const results = await Promise.allSettled(
      [agent, reopen()].map((each) => decide(each, pending, true, nobody)),
    );
    expect(
      results.map(({ status }) => status).toSorted(),
      "two approvals at once",
    ).toEqual(["fulfilled", "rejected"]);
    expect(fleet.restarts, "restarts").toEqual([web]);
  });

  it("asks the model nothing more when stopped before or during a restart", async () => {
    const { agent, fleet, requests } = createWorld(
      names,
      restarts(web),
      restarts(api),
    );
    const stopped = { status: "stopped", text: "" };
    const listener = listen();
    const { restart } = fleet;
    fleet.restart = (service) => {
      listener.stop();
      return restart(service);
    };
    await ask(agent, "Go.", nobody);
    expect(
      await decide(agent, await onlyPending(agent), true, listener),
      "stopped while the restart ran",
    ).toEqual(stopped);

    await ask(agent, "Go.", nobody);
    expect(
      await decide(agent, await onlyPending(agent), false, listener),
      "stopped before the decision",
    ).toEqual(stopped);
    expect(requests.length, "requests to the model, after two messages").toBe(
      2,
    );
  });

  it("stops, and fails, after either decision as ask does", async () => {
    for (const approved of [true, false]) {
      const { agent, line } = createWorld(
        names,
        restarts(web),
        { text },
        restarts(web),
        { failure: "quota" },
      );
      await ask(agent, "Go.", nobody);
      line.pausing = true;
      const listener = listen(() => {
        listener.stop();
        line.goOn();
      });
      const reply = await decide(
        agent,
        await onlyPending(agent),
        approved,
        listener,
      );
      expect(
        line.signal?.aborted,
        `the request was aborted (approved: ${approved})`,
      ).toBe(true);
      expect(reply, "the reply, stopped after one word").toEqual({
        status: "stopped",
        text: "It",
      });

      await ask(agent, "Go.", nobody);
      await expect(
        decide(agent, await onlyPending(agent), approved, nobody),
        "the model's quota is spent",
      ).rejects.toThrow(/quota/);
    }
  });
});
