import { describe, expect, it } from "vitest";
import { random } from "#workshop/testing/random.ts";
import { leadOver, RAW_LOG, replyOf, WAYS } from "./lead.ts";
import { asks, inTurn, reads } from "./models.ts";

describe("Task 2: Put a lead over them", () => {
  it("gives the lead instructions and the two sub-agents, and no other tool", async () => {
    const { lead, asked } = leadOver({});
    await lead.generate("Hello");

    expect(lead.id, "its id").toBe("lead");
    expect(asked.lead[0]?.instructions, "its instructions").toMatch(/\S/);
    expect(asked.lead[0]?.tools.map(({ name }) => name).sort()).toEqual([
      "agent-investigator",
      "agent-writer",
    ]);
  });

  it.each(WAYS)(
    "passes down only the prompt, and up only the answer, in %s",
    async (way) => {
      const { word } = random(`context in ${way}`);
      const long = () => `${word()} `.repeat(600) + word();
      const prompt = () => `Dear ${word()},\n\n  ${long()}, café 03:09.\n`;
      const [look, write, again] = [prompt(), prompt(), word()];
      const [finding, note] = [long(), word()];
      const { lead, asked } = leadOver({
        lead: inTurn(
          asks(["investigator"], { prompt: look }),
          asks(["writer"], { prompt: write }),
          asks(["investigator"], { prompt: again }),
          { text: "Here you are." },
        ),
        investigator: inTurn(reads("checkout"), { text: finding }),
        writer: () => ({ text: note }),
        budget: 13,
      });

      const reply = await replyOf(lead, way, [
        { role: "system", content: `${word()} is on call.` },
        { role: "user", content: `${word()} cannot pay.` },
        { role: "assistant", content: `Is that ${word()}?` },
        { role: "user", content: `Yes, ${word()}. Write a note.` },
      ]);

      expect(reply, "the lead's reply").toBe("Here you are.");
      expect(asked.investigator[0]?.text, "all that the investigator saw").toBe(
        `Be the investigator.\n${look}`,
      );
      expect(asked.writer[0]?.text, "all that the writer saw").toBe(
        `Be the writer.\n${write}`,
      );
      expect(
        asked.investigator[2]?.text,
        "all that it saw the second time",
      ).toBe(`Be the investigator.\n${again}`);
      const seen = asked.lead.at(-1)?.text;
      expect(seen, "what the lead saw").toContain(finding);
      expect(seen, "what the lead saw").toContain(note);
      expect(seen, "what the lead saw").not.toContain(RAW_LOG);
    },
  );
});
