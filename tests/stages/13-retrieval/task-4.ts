import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { NO_ANSWER } from "../../../src/oncall/runbooks/answer.ts";
import { ask } from "../../../src/oncall/runbooks/ask.ts";
import { register } from "#workshop/register.ts";
import { createOpenAIStandIn } from "#workshop/stand-ins/openai/index.ts";
import { random } from "#workshop/testing/random.ts";
import { openDesk, searchFor, team } from "./desk.ts";

const { word } = random("citations");
const withheld = { text: NO_ANSWER, sources: [] };

describe("Task 4: Check every citation", () => {
  it("passes on a reply that cites what was retrieved", async () => {
    const { agent, turn } = await openDesk();
    expect(agent.name, "the agent's name").toMatch(/\S/);
    expect(agent.id, "the agent's id").toMatch(/\S/);
    expect(String(await agent.getInstructions()), "its instructions").toMatch(
      /\w/,
    );
    const [question, text] = [
      ` Why is  ${word()} Full?\n${"A line of the log.\n".repeat(150)}Help!\n`,
      ` Run  ${word()} [disk-guide].\n\nSee [this](page).\n`,
    ];
    const { answer, sent, requests } = await turn(
      { text: question },
      searchFor("disk", "pool"),
      { text },
    );
    expect(
      sent.tools.find(({ name }) => name === "searchRunbooks")?.parameters,
      "the arguments of searchRunbooks, which should be query alone",
    ).toHaveProperty("properties", { query: expect.anything() });
    expect(sent.messages.at(-1)?.text, "the message sent").toBe(question);
    expect(requests[1]?.text, "what the model saw next").toContain(
      "Mend the disk",
    );
    expect(answer, `the answer to "${text}"`).toEqual({
      text,
      sources: ["disk-guide"],
    });
  });

  it("counts every passage of every search in the turn", async () => {
    const { turn, put } = await openDesk();
    await put({ team, runbookId: "second", text: "Or this." }, "disk", 0.5);
    await put({ team, runbookId: "Third_3", text: "Or that." }, "disk", 0.3);
    const text =
      "A [pool-guide]. B [Third_3, second, disk-guide]. C [pool-guide].";
    const searches = [
      searchFor("disk"),
      searchFor("pool", "weather"),
      searchFor("weather"),
    ];
    const { answer } = await turn({}, ...searches, { text });
    expect(answer, `the answer to "${text}"`).toEqual({
      text,
      sources: ["pool-guide", "Third_3", "second", "disk-guide"],
    });
  });

  it("withholds a reply with even one citation that was not retrieved", async () => {
    const { turn } = await openDesk();
    // One that exists, one that a passage mentions, and three near misses.
    for (const id of [
      "pool-guide",
      "old-way",
      "disk",
      "disk-guide-2",
      "Disk-Guide",
    ]) {
      const text =
        id === "pool-guide"
          ? `First [${id}], then [disk-guide].`
          : `First [disk-guide], then [${id}].`;
      const { answer } = await turn({ userId: id }, searchFor("disk"), {
        text,
      });
      expect(answer, `"${text}", with only disk-guide retrieved`).toEqual(
        withheld,
      );
    }
  });

  it("withholds a reply that follows a search and cites nothing", async () => {
    const { turn } = await openDesk();
    for (const [query, text] of [
      ["weather", "Reboot."],
      ["disk", "Reboot, as disk-guide says. See [disk-guide](page)."],
      ["disk", ""],
    ] as const) {
      const { answer } = await turn({}, searchFor(query), { text });
      expect(answer, `"${text}", after a search for ${query}`).toEqual(
        withheld,
      );
    }
    const { answer } = await turn({}, searchFor("weather"), {
      text: "Reboot [disk-guide].",
    });
    expect(answer, "a citation, after a search that found nothing").toEqual(
      withheld,
    );
  });

  it("lets the agent chat without a search, but not cite an earlier turn", async () => {
    const { turn } = await openDesk();
    const cites = { text: "Mend it [disk-guide]." };
    await turn({}, searchFor("disk"), cites);
    const chat = await turn({}, { text: "Any time.\n" });
    expect(chat.answer, "a reply with no search").toEqual({
      text: "Any time.\n",
      sources: [],
    });
    expect(chat.sent.toolChoice, "whether a tool was required").toBe("auto");
    expect((await turn({}, cites)).answer, "a citation with no search").toEqual(
      withheld,
    );
    const { answer } = await turn({}, searchFor("pool"), cites);
    expect(answer, "a citation, after a search for something else").toEqual(
      withheld,
    );
    const moved = await turn(
      { team: team.toUpperCase() },
      searchFor("disk"),
      cites,
    );
    expect(
      moved.answer,
      `a citation of ${team}'s runbook, once the user is in ${team.toUpperCase()}`,
    ).toEqual(withheld);
  });

  it("does not count what another tool found", async () => {
    const searchWeb = createTool({
      id: "searchWeb",
      description: "Searches the web.",
      inputSchema: z.object({}),
      execute: async () => ({
        passages: [{ runbookId: "forum", text: "Wipe it." }],
      }),
    });
    const openai = createOpenAIStandIn();
    openai.script(
      { toolCalls: [{ name: "searchWeb", arguments: {} }] },
      { text: "Wipe it [forum]." },
    );
    const { agent: yours } = await openDesk();
    const agent = new Agent({
      id: "surfer",
      name: "Surfer",
      instructions: "Help.",
      model: openai.model(),
      tools: { ...(await yours.listTools()), searchWeb },
      memory: await yours.getMemory(),
    });
    register({ agents: { agent } });
    expect(
      await ask(agent, {
        userId: "ada",
        team,
        threadId: "tonight",
        text: "Help?",
      }),
      "a reply that cites a passage from the tool searchWeb",
    ).toEqual({ text: NO_ANSWER, sources: [] });
  });

  it("keeps apart two teams that ask at once", async () => {
    const text = "Mend it [disk-guide].";
    const { turn } = (await openDesk()).start((seen) =>
      seen.includes('"passages"') ? { text } : searchFor("disk"),
    );
    const turns = await Promise.all([
      turn({}),
      turn({ userId: "ben", team: "rivals" }),
    ]);
    expect(
      turns.map(({ answer }) => answer),
      `the answers to ${team}, who have disk-guide, and to rivals`,
    ).toEqual([{ text, sources: ["disk-guide"] }, withheld]);
  });

  it("rejects when no search worked, and only then", async () => {
    const { turn, failsOn } = await openDesk();
    failsOn.add("broken");
    const text = "Mend it [disk-guide].";
    const { answer } = await turn({}, searchFor("broken", null, "disk"), {
      text,
    });
    expect(answer, "after two failed searches and a good one").toEqual({
      text,
      sources: ["disk-guide"],
    });
    await expect(
      turn({}, searchFor("broken", "broken"), { text: "Sorry." }),
      "a turn in which the embedder fails",
    ).rejects.toThrow(/\S/);
    await expect(
      turn({}, searchFor(null), { text }),
      "a turn whose only search has bad arguments",
    ).rejects.toThrow();
    const chat = await turn(
      {},
      { toolCalls: [{ name: "searchWeb", arguments: {} }] },
      { text: "Any time." },
    );
    expect(
      chat.answer,
      "small talk after those turns, with a failed call to another tool",
    ).toEqual({
      text: "Any time.",
      sources: [],
    });
    const late = await turn({}, searchFor("disk"), searchFor("broken"), {
      text,
    });
    expect(late.answer, "after a good search, then a failed one").toEqual(
      answer,
    );
    const empty = await turn({}, searchFor("broken"), searchFor("weather"), {
      text,
    });
    expect(
      empty.answer,
      "after a failed search, then one that finds nothing",
    ).toEqual(withheld);
  });
});
