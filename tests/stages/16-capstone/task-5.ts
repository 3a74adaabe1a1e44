import { describe, expect, it } from "vitest";
import { random } from "#workshop/testing/random.ts";
import { openWorld } from "./world.ts";

async function expectScores(
  cases: [facts: string, reply: string, score: number][],
) {
  const { desk, openai } = await openWorld("scorer");
  for (const [input, output, expected] of cases) {
    const { score } = await desk.scorer.run({ input, output });
    expect(
      score,
      `scorer.run(${JSON.stringify({ input, output })})`,
    ).toBeCloseTo(expected, 5);
  }
  expect(desk.scorer.id, "the scorer's id").toMatch(/\S/);
  expect(desk.scorer.description, "the scorer's description").toMatch(/\S/);
  expect(openai.requests.length, "calls to the model").toBe(0);
}

describe("Task 5: Catch a made-up price", () => {
  it("scores the share of the reply's different amounts that are in the facts", async () => {
    const price = random("price").int(10, 99);
    await expectScores([
      [`Dogs are £${price}, and bags £6.`, `It is £${price}.`, 1],
      [`Dogs are £${price}.`, `It is £${price + 1}.`, 0],
      ["£1 or £2", "£1, £2 or £3", 2 / 3],
      ["£4", "£4, yes £4.00, and £9", 0.5],
      ["No prices here.", "That is £5.", 0],
      ["Dogs are £4.", "Deck 2, at 09:15.", 1],
      ["", "", 1],
      ["", "£5", 0],
      ["£4 and £4.00", "£4 or £9", 0.5],
      ["£4", "£4, £9 and £9.00", 0.5],
      ["Dogs: £4\nBags: £6", "£6\n£7", 0.5],
      ["£4", "£4, or $9, or 9.50", 1],
      ["£4", "It costs £0.", 0],
      ["£4", "(£4-£5,£6)", 1 / 3],
      ["£4", "Prices are in £. 2 bags go free.", 1],
    ]);
  });

  it("compares whole amounts, by their value", async () => {
    await expectScores([
      ["£12.00", "£12", 1],
      ["£120", "£12", 0],
      ["£4.50", "£4", 0],
      ["£4.50", "£4.55", 0],
      ["Deck 12", "£12", 0],
      ["£1200.50", "£1,200.50", 1],
      ["£1,200", "£1,300", 0],
      ["£1,000,000", "£1000000", 1],
      ["£1,000,000", "£1,000,001", 0],
      ["£1,200", "£1", 0],
      ["£12", "£120", 0],
      ["£0.50", "£50", 0],
      ["£0.00", "£0", 1],
      ["£4.50 or £10", "£450, £4.05, £1 or £100", 0],
      ["£19.98", "£19.99", 0],
      ["£7", "£07", 1],
      ["£5", "£5,6 people", 1],
    ]);
  });
});
