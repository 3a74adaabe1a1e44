import { RequestContext } from "@mastra/core/request-context";
import { describe, expect, it } from "vitest";
import { random } from "#workshop/testing/random.ts";
import { leadOver, replyOf, WAYS } from "./lead.ts";
import { asks, inTurn, reads } from "./models.ts";

const BOTH = ["investigator", "writer"];
const forEver = () => reads("checkout");

describe("Task 3: Share one budget", () => {
  it.each(WAYS)(
    "stops three models that never finish at exactly the budget, in %s",
    async (way) => {
      const { lead, asked } = leadOver({
        lead: () => asks(BOTH, way === "stream" ? { maxSteps: 9 } : {}),
        investigator: forEver,
        writer: forEver,
      });
      await replyOf(lead, way, "Dig deep.");

      expect(asked.lead.length, "the lead's model calls").toBe(4);
      expect(asked.investigator.length, "the investigator's").toBe(3);
      expect(asked.writer.length, "the writer's").toBe(3);
    },
  );

  it("gives nobody more steps when the budget has some to spare", async () => {
    const { lead, asked } = leadOver({
      lead: () => asks(["writer"]),
      writer: forEver,
      budget: 40,
    });
    await lead.generate("Dig deep.");

    expect(asked.lead.length, "the lead's model calls").toBe(4);
    expect(asked.writer.length, "the writer's, in four delegations").toBe(12);
  });

  it("counts each delegation in a reply, and lets the lead answer after a refusal", async () => {
    const large = random("budget").int(19, 21);
    const everyone = asks([...BOTH, ...BOTH, ...BOTH]);
    const teams = [4, 6, 7, 9, large].map((budget) => ({
      budget,
      ...leadOver({ lead: inTurn(everyone, { text: "So far." }), budget }),
    }));
    for (const { budget, lead, asked } of teams) {
      const { text } = await lead.generate("Ask everyone.");

      expect(
        asked.investigator.length + asked.writer.length,
        `delegations that ran, of six, on a budget of ${budget}`,
      ).toBe(Math.floor((budget - 4) / 3));
      expect(text, "the lead's reply").toBe("So far.");
    }
  });

  it("gives nothing back when a delegation ends early or fails", async () => {
    const { lead, asked } = leadOver({
      lead: inTurn(asks(["investigator"]), asks(["writer"]), asks(BOTH)),
      investigator: () => ({ failure: "server" }),
      budget: 12,
    });
    const { text } = await lead.generate("Keep trying.");

    expect(asked.investigator.length, "calls by the investigator").toBe(1);
    expect(asked.writer.length, "calls by the writer").toBe(1);
    expect(text, "the lead's reply").toBe("Done.");
  });

  it("gives each question its own budget, at the same time or later", async () => {
    const { lead, asked } = leadOver({
      lead: inTurn(asks(["writer"]), asks(["writer"])),
      budget: 7,
    });
    const requestContext = new RequestContext();

    await Promise.all([
      lead.generate("Any news?", { requestContext }),
      lead.generate("Any news?", { requestContext }),
      lead
        .stream("Any news?", { requestContext })
        .then((reply) => reply.getFullOutput()),
    ]);
    expect(asked.writer.length, "delegations for three questions").toBe(3);
    await lead.generate("Any news?", { requestContext });
    expect(asked.writer.length, "and after a fourth").toBe(4);
  });

  it("refuses a budget that is not a whole number, 4 or more", () => {
    leadOver({ budget: 4 });
    for (const budget of [3, 0, -7, 7.5, NaN, Infinity]) {
      expect(() => leadOver({ budget }), `budget: ${budget}`).toThrow(/\S/);
    }
  });
});
