import { RequestContext } from "@mastra/core/request-context";
import type { Tool } from "@mastra/core/tools";
import { describe, expect, it } from "vitest";
import { createSearchRunbooks } from "../../../src/mastra/tools/search-runbooks.ts";
import { MIN_SCORE } from "../../../src/oncall/runbooks/library.ts";
import { onCallFor, TEAM_KEY } from "../../../src/oncall/runbooks/session.ts";
import { lookalikesOf } from "#workshop/testing/awkward.ts";
import { random } from "#workshop/testing/random.ts";
import { openShelf, type Row } from "./shelf.ts";

const { word, shuffle } = random("search");
const [team, query] = [word(), `${word()} ${word()}`];

async function openSearch() {
  const shelf = await openShelf();
  const tool = createSearchRunbooks(shelf.library) as Tool;
  return {
    ...shelf,
    tool,
    search: async (
      requestContext = onCallFor(team),
      input: object = { query },
    ) => tool.execute?.(input, { requestContext } as never),
    /** Stores a chunk that gets this score, and returns it as a passage. */
    async add(score: number, owner = team, runbookId = word()) {
      const text = `It scores ${score}.\n${`${word()} `.repeat(40)}End.`;
      await shelf.put({ team: owner, runbookId, text }, query, score);
      return { runbookId, text };
    },
  };
}

describe("Task 3: Search one team's runbooks", () => {
  it("returns the three best passages, best first", async () => {
    const { tool, add, search } = await openSearch();
    expect(tool.id, "the tool's id").toMatch(/\S/);
    expect(tool.description, "the tool's description").toMatch(/\S/);
    const passages = new Map();
    for (const score of shuffle([0.9, 0.7, 0.6, 0.5, 0.4])) {
      passages.set(
        score,
        await add(score, team, score > 0.6 ? "disk" : word()),
      );
    }
    expect(await search(), `a search for "${query}"`).toEqual({
      passages: [0.9, 0.7, 0.6].map((score) => passages.get(score)),
    });
    const best = await add(0.95, team, "disk");
    expect(
      await search(),
      "the same, with the best all in one runbook",
    ).toEqual({
      passages: [best, passages.get(0.9), passages.get(0.7)],
    });
  });

  it("returns a passage for each runbook that has the same text", async () => {
    const { put, search } = await openSearch();
    const passages = ["disk", "pool"].map((runbookId) => ({
      runbookId,
      text: "Ring the owner.",
    }));
    await put({ team, ...passages[0]! }, query, 0.9);
    await put({ team, ...passages[1]! }, query, 0.8);
    expect(await search(), `a search for "${query}"`).toEqual({ passages });
  });

  it("searches for the whole of a long query", async () => {
    const { add, search } = await openSearch();
    const passages = [await add(0.5)];
    const input = { query: `${"...\n".repeat(600)}${query}` };
    expect(
      await search(onCallFor(team), input),
      `a search for 600 lines of dots, and then "${query}"`,
    ).toEqual({ passages });
  });

  it("lets the embedder's error through, and works again afterwards", async () => {
    const { add, search, failsOn, library } = await openSearch();
    const passages = [await add(0.5)];
    failsOn.add(query);
    const failure = await library.embedder
      .doEmbed({ values: [query] })
      .then(undefined, (error) => error);
    await expect(search(), "a search whose embedder fails").rejects.toThrow(
      failure.message,
    );
    failsOn.clear();
    expect(await search(), "the same search, later").toEqual({ passages });
  });

  it("leaves out what scores under MIN_SCORE, even if that is everything", async () => {
    const { add, search } = await openSearch();
    await add(MIN_SCORE - 0.005);
    expect(await search(), "a search with only a poor match").toEqual({
      passages: [],
    });
    const passages = [await add(MIN_SCORE + 0.005)];
    expect(
      await search(),
      "the same search, once there is a fair match",
    ).toEqual({ passages });
    passages.unshift(await add(1));
    expect(
      await search(),
      "the same search, once there is a perfect match too",
    ).toEqual({ passages });
  });

  it("finds the team's passage behind many better ones of other teams", async () => {
    const { add, put, search } = await openSearch();
    const rival = { team: "rivals", runbookId: "disk", text: "Not yours." };
    await put(Array<Row>(105).fill(rival), query);
    for (const other of lookalikesOf(team)) {
      const passages = [await add(0.9, other)];
      expect(await search(onCallFor(other)), `a search by "${other}"`).toEqual({
        passages,
      });
    }
    expect(await search(), "a search by a team with no runbooks").toEqual({
      passages: [],
    });
    const passages = [await add(0.3)];
    expect(await search(), `a search by ${team}`).toEqual({ passages });
  });

  it("takes the team from each call's context, and never from the arguments", async () => {
    const { tool, add, search } = await openSearch();
    const [ours, theirs] = [await add(0.5), await add(0.9, "Rivals")];
    const input = { query, team: "Rivals", filter: { team: "Rivals" } };
    expect(
      await Promise.all([
        search(onCallFor(team), input),
        search(onCallFor("Rivals")),
      ]),
      `two searches at once: by ${team} with ${JSON.stringify(input)}, and by Rivals`,
    ).toEqual([{ passages: [ours] }, { passages: [theirs] }]);
    // A schema that refuses a blank query is right too.
    const blank = { query: " " };
    const takesBlank = !(await tool.inputSchema?.["~standard"].validate(blank))
      ?.issues;
    for (const context of [new RequestContext(), onCallFor(" ")]) {
      for (const args of [input, ...(takesBlank ? [blank] : [])]) {
        await expect(
          search(context, args),
          `a search with no team, and the arguments ${JSON.stringify(args)}`,
        ).rejects.toThrow(`Put a "${TEAM_KEY}" in the request context.`);
      }
    }
  });
});
