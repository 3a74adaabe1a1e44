import { Agent } from "@mastra/core/agent";
import { describe, expect, it } from "vitest";
import { createReadLogs } from "../../../src/mastra/tools/read-logs.ts";
import { createRestartService } from "../../../src/mastra/tools/restart-service.ts";
import { createFleet, type Fleet } from "../../../src/oncall/fleet.ts";
import type { ScriptEntry } from "#workshop/stand-ins/openai/index.ts";
import { awkwardText } from "#workshop/testing/awkward.ts";
import { expectEqual } from "#workshop/testing/untidy.ts";
import {
  calls,
  reads,
  register,
  restarts,
  scriptedModel,
  serviceNames,
  slowFleet,
} from "./world.ts";

const names = serviceNames("tools");
const [web, twin, api] = names;

function withTools(fleet: Fleet, ...script: ScriptEntry[]) {
  const scripted = scriptedModel(script);
  const tools = {
    readLogs: createReadLogs(fleet),
    restartService: createRestartService(fleet),
  };
  const { model } = scripted;
  const agent = new Agent({
    id: "test",
    name: "Test",
    instructions: "Help.",
    model,
    tools,
  });
  return { ...scripted, tools, agent: register(agent) };
}

describe("Task 1: Write two tools", () => {
  it("describes each tool, and lets the model name only the fleet's services", async () => {
    const unknown = { service: "no-such-service" };
    const { agent, tools, requests } = withTools(
      slowFleet(names),
      calls("restartService", unknown),
    );
    const { finishReason } = await agent.generate("Go.");
    expect(
      finishReason,
      "the run's end, after a restart of an unknown service",
    ).toBe("stop");

    const offered = requests[0]!.tools;
    for (const { name, description, parameters } of offered) {
      expect(tools, "the tools' ids").toHaveProperty(`${name}.id`, name);
      expect(description, `the description of ${name}`).toMatch(/\w/);
      expect(
        Object.keys(parameters.properties ?? {}),
        `the arguments of ${name}`,
      ).toEqual(["service"]);
      expect(
        parameters.required,
        `the arguments that ${name} requires`,
      ).toEqual(["service"]);
      expect(
        parameters.properties?.service?.enum?.toSorted(),
        `the services that ${name} allows`,
      ).toEqual(names.toSorted());
    }
    expect(offered[0]?.description, "the two descriptions").not.toBe(
      offered[1]?.description,
    );
  });

  it("reads that service's whole log, as it is now, without asking", async () => {
    const log = Array.from(
      { length: 240 },
      (_, at) => ` ${["INFO", "ERROR"][at % 2]} Line ${at % 230}`,
    );
    log.push(
      "WARN again",
      "WARN again",
      "",
      awkwardText(3000),
      "DEBUG idle",
      "",
    );
    const fleet = createFleet({
      [twin]: ["INFO another log"],
      [web]: log,
      [api]: [],
    });
    const { agent, toolResults } = withTools(fleet, reads(web), async () => {
      await fleet.restart(web);
      return calls("readLogs", { service: web }, { service: api });
    });
    await agent.generate("Go.");
    expectEqual(
      toolResults().map((text) => JSON.parse(text)),
      [{ lines: log }, { lines: await fleet.readLogs(web) }, { lines: [] }],
      `readLogs for ${web}, again after a new line, then for an empty log`,
    );
    expect(fleet.restarts, "restarts, of which the test made one").toEqual([
      web,
    ]);
  });

  it("restarts only after approval, every time, and reports a failure", async () => {
    const fleet = slowFleet(names);
    fleet.broken.add(api);
    const wanted = [web, web, twin, api];
    const { agent, toolResults } = withTools(fleet, restarts(...wanted));
    let result = await agent.generate("Go.");
    for (const [done, service] of wanted.entries()) {
      expect(
        result.finishReason,
        `the run, at call ${done + 1} (${service})`,
      ).toBe("suspended");
      expect(fleet.restarts, `restarts, after ${done} approvals`).toEqual(
        wanted.slice(0, done),
      );
      result = await agent.approveToolCallGenerate({ runId: result.runId! });
    }
    expect(
      toolResults()
        .slice(0, 3)
        .map((text) => JSON.parse(text)),
      "the first three results",
    ).toEqual([web, web, twin].map((restarted) => ({ restarted })));
    const failed = toolResults()[3];
    expect(failed, "the result of a restart that failed").toContain(
      "unreachable",
    );
    expect(failed, "that result, which should claim no restart").not.toContain(
      '"restarted":',
    );
    expect(
      fleet.events.filter((event) => event.endsWith(api)),
      "attempts at it",
    ).toHaveLength(1);
  });
});
