import { OpenAISDKAgent } from "@mastra/openai";
import { describe, expect, it } from "vitest";
import { createInvestigator } from "../../../src/mastra/agents/specialists.ts";
import { createTeam } from "../../../src/mastra/agents/team.ts";
import { type Engine, ENGINES } from "../../../src/oncall/engines.ts";
import { createFleet } from "../../../src/oncall/fleet.ts";
import type { Responder } from "#workshop/stand-ins/openai/index.ts";
import { random } from "#workshop/testing/random.ts";
import { testInvestigator } from "./investigator.ts";
import { replyOf } from "./lead.ts";
import { asks, inTurn, modelThat, reads } from "./models.ts";

/** Your whole team. Its roles are told apart by their tools. */
function teamOn(
  setting: string | undefined,
  roles: { lead: Responder; investigator: Responder },
  fleet = createFleet(),
) {
  const respond: Responder = (request) => {
    const tool = request.tools[0]?.name;
    if (!tool) return { text: "A note." };
    return roles[tool === "readLogs" ? "investigator" : "lead"](request);
  };
  const [mastra, openai] = [modelThat(respond), modelThat(respond)];
  const team = createTeam({ INVESTIGATOR_ENGINE: setting }, fleet, {
    mastra: mastra.models.mastra,
    openai() {
      if (setting === "openai") return openai.models.openai();
      throw new Error('Call models.openai() only when the engine is "openai".');
    },
  });
  return { team, mastra: mastra.requests, openai: openai.requests };
}

describe("Task 4: Change the engine with one setting", () => {
  testInvestigator("openai");

  it("describes and instructs the investigator alike on both engines", async () => {
    const seen = async (engine: Engine) => {
      const { models, requests } = modelThat(inTurn());
      const agent = createInvestigator(engine, createFleet(), models);
      await agent.generate("Well?");
      expect(agent instanceof OpenAISDKAgent, `${engine} is on the SDK`).toBe(
        engine === "openai",
      );
      return [agent.getDescription(), requests[0]?.instructions];
    };
    expect(await seen("openai")).toEqual(await seen("mastra"));
  });

  it("moves the investigator, and nobody else, to the engine in the setting", async () => {
    const line = random("engines").word();
    for (const setting of ["openai", "mastra", "", undefined]) {
      const { team, mastra, openai } = teamOn(
        setting,
        {
          lead: inTurn(asks(["investigator", "writer"])),
          investigator: ({ messages }) =>
            messages[1] ? { text: messages.at(-1)!.text } : reads("mail"),
        },
        createFleet({ mail: [line] }),
      );
      await replyOf(team, "stream", "What is wrong?");

      expect(
        { mastra: mastra.length, openai: openai.length },
        `model calls with INVESTIGATOR_ENGINE=${setting}`,
      ).toEqual(
        setting === "openai"
          ? { mastra: 3, openai: 2 }
          : { mastra: 5, openai: 0 },
      );
      expect(mastra.at(-1)?.text, "what the lead saw").toContain(line);
    }
  });

  it.each(ENGINES)("holds the team to TEAM_BUDGET on %s", async (engine) => {
    const { team, mastra, openai } = teamOn(engine, {
      lead: () => asks(["investigator"]),
      investigator: () => reads("checkout"),
    });
    await team.generate("Dig deep.");
    expect(mastra.length + openai.length, "model calls").toBe(10);
  });

  it("refuses any other engine, and names the setting", () => {
    const roles = { lead: inTurn(), investigator: inTurn() };
    teamOn("openai", roles);
    const nearMisses = ["open", "openai-sdk", "OpenAI", "mastra ", " "];
    for (const setting of ["claude", "constructor", ...nearMisses]) {
      expect(() => teamOn(setting, roles), `the setting "${setting}"`).toThrow(
        "INVESTIGATOR_ENGINE",
      );
    }
  });
});
