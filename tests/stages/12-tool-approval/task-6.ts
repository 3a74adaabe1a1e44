import { describe, expect, it } from "vitest";
import { decide, listPending } from "../../../src/oncall/approvals.ts";
import { ask } from "../../../src/oncall/reply.ts";
import { onlyPending } from "./pending.ts";
import {
  ASIDE,
  calls,
  createWorld,
  listen,
  nobody,
  restarts,
  serviceNames,
} from "./world.ts";

const TOOL = "workflow-rollingRestart";
const names = serviceNames("workflow");
const [web, twin, api] = names;
const text = "That is settled.";

const rolls = (services: string[], extra = {}) =>
  calls(TOOL, { inputData: { services }, ...extra });

/** Asks for a rolling restart, and checks that it waits. */
async function waitingFor(
  services: string[],
  ...later: Parameters<typeof createWorld>[1][]
) {
  const world = createWorld(
    names,
    rolls(services, { resumeData: { approved: true } }),
    ...later,
  );
  world.line.aside = ASIDE;
  const reply = await ask(world.agent, "Go.", nobody);
  world.line.aside = [];
  const offered = world.requests[0]?.tools.find(({ name }) => name === TOOL);
  expect(offered, `the agent's tool ${TOOL}`).toBeDefined();
  expect(
    offered?.description,
    "its description, which is Mastra's default",
  ).not.toMatch(/^(Workflow: \S*)?$/);
  expect(
    reply,
    `the reply, when the model asks to restart ${services}`,
  ).toEqual({ status: "waiting", text: ASIDE.join("") });
  expect(
    world.fleet.events,
    "restarts, when only the model has said approved",
  ).toEqual([]);
  const agent = world.reopen();
  return { ...world, agent, pending: await onlyPending(agent) };
}

describe("Task 6: Resume a workflow to its answer", () => {
  it("restarts the list that was shown, in turn, and lets the agent answer", async () => {
    const services = [twin, api, api, ...names, ...names, web, twin, twin];
    const { agent, pending, fleet, toolResults } = await waitingFor(services, {
      text,
    });
    expect(pending.toolName, "the waiting tool").toBe(TOOL);
    expect(pending.details, "its details").toEqual({ services });

    const altered = { ...pending, details: { services: [web] } };
    expect(await decide(agent, altered, true, nobody), "the reply").toEqual({
      status: "answered",
      text,
    });
    expect(
      JSON.parse(toolResults()[0]!).result,
      "the workflow's result",
    ).toEqual({ restarted: services });
    expect(await listPending(agent), "what waits afterwards").toEqual([]);
    await expect(
      decide(agent, pending, true, nobody),
      "a second approval",
    ).rejects.toThrow();
    expect(fleet.events, "the restarts").toEqual(
      services.flatMap((name) => [`begin ${name}`, `end ${name}`]),
    );
  });

  it("restarts nothing when declined, and lets the agent answer", async () => {
    const { agent, pending, fleet, toolResults } = await waitingFor([web], {
      text,
    });
    expect(await decide(agent, pending, false, nobody), "the reply").toEqual({
      status: "answered",
      text,
    });
    expect(
      JSON.parse(toolResults()[0]!).result,
      "the workflow's result",
    ).toEqual({ restarted: [] });
    await expect(
      decide(agent, pending, true, nobody),
      "approving a declined list",
    ).rejects.toThrow();
    expect(fleet.events, "restarts").toEqual([]);
    expect(await listPending(agent), "what waits afterwards").toEqual([]);
  });

  it("asks again for each list, and reports only that list", async () => {
    const { agent, pending, fleet, toolResults } = await waitingFor(
      [web],
      rolls([api]),
      rolls([web]),
      rolls([web]),
    );
    expect(
      (await decide(agent, pending, true, nobody)).status,
      "after the model asks for a second list",
    ).toBe("waiting");
    expect(fleet.restarts, "restarts, after one approval").toEqual([web]);
    await decide(agent, await onlyPending(agent), true, nobody);
    expect(JSON.parse(toolResults()[1]!).result, "the second result").toEqual({
      restarted: [api],
    });
    for (const [approved, earlier] of [
      [false, "approved"],
      [true, "declined"],
    ] as const) {
      expect(
        fleet.restarts,
        `restarts, when a list that was ${earlier} comes again`,
      ).toEqual([web, api]);
      await decide(agent, await onlyPending(agent), approved, nobody);
    }
    expect(fleet.restarts, "restarts, once it is approved anew").toEqual([
      web,
      api,
      web,
    ]);
  });

  it("keeps apart two lists and a single restart that wait together", async () => {
    const { agent, pending, fleet, line, reopen } = await waitingFor(
      [web, twin],
      rolls([api]),
      restarts(twin),
      { text },
    );
    await ask(agent, "Go.", nobody);
    await ask(agent, "Go.", nobody);
    const details = async () =>
      (await listPending(agent))
        .map((call) => JSON.stringify(call.details))
        .toSorted();
    const others = [{ service: twin }, { services: [api] }].map((each) =>
      JSON.stringify(each),
    );
    expect(await details(), "the details of what waits").toEqual(
      [...others, JSON.stringify(pending.details)].toSorted(),
    );

    line.pausing = true;
    const listener = listen(() => {
      listener.stop();
      line.goOn();
    });
    const results = await Promise.allSettled(
      [agent, reopen()].map((each) => decide(each, pending, true, listener)),
    );
    expect(
      results.flatMap((result) =>
        result.status === "fulfilled" ? [result.value] : [],
      ),
      "the replies to two approvals at once, stopped after one word",
    ).toEqual([{ status: "stopped", text: "That" }]);
    expect(fleet.restarts, "restarts").toEqual([web, twin]);
    expect(await details(), "the details of what still waits").toEqual(others);
  });

  it("goes no further than a restart that fails, and tells the model", async () => {
    const { agent, pending, fleet, toolResults } = await waitingFor(names);
    fleet.broken.add(twin);
    expect(await decide(agent, pending, true, nobody), "the reply").toEqual({
      status: "answered",
      text: "Done.",
    });
    expect(await listPending(agent), "what waits afterwards").toEqual([]);
    expect(
      toolResults().join(),
      "the result of a workflow that should throw",
    ).not.toContain('"restarted":');
    expect(fleet.events, `the restarts, when ${twin} fails`).toEqual([
      `begin ${web}`,
      `end ${web}`,
      `begin ${twin}`,
    ]);
    expect(toolResults().join(), "what the model was told").toContain(
      "unreachable",
    );
  });

  it("troubles nobody with an empty list or an unknown service", async () => {
    const { agent, requests } = createWorld(
      names,
      rolls([]),
      rolls([web, "no-such-service"]),
      rolls([api]),
    );
    await ask(agent, "Go.", nobody);
    expect(
      (await onlyPending(agent)).details,
      "what waits, after two bad lists and a good one",
    ).toEqual({ services: [api] });
    expect(requests.length, "requests to the model").toBe(3);
  });
});
