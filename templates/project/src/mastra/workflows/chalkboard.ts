import { createStep, createWorkflow } from "@mastra/core/workflows";
import { z } from "zod";
import { drinkSchema, prices } from "../tools/read-menu.ts";

const daySchema = z.object({ weather: z.enum(["rainy", "sunny"]) });
const specialSchema = z.object({ drink: drinkSchema, euros: z.number() });
const signSchema = z.object({ heading: z.string(), slogan: z.string() });

/** Plain code decides whatever must be right. */
const pickSpecial = createStep({
  id: "pick-special",
  inputSchema: daySchema,
  outputSchema: specialSchema,
  execute: async ({ inputData: { weather } }) => {
    const drink = weather === "rainy" ? "mocha" : "espresso";
    return { drink, euros: prices[drink] / 2 } as const;
  },
});

/** The model only finds the words. */
const writeSign = createStep({
  id: "write-sign",
  inputSchema: specialSchema,
  outputSchema: signSchema,
  execute: async ({ inputData: { drink, euros }, mastra }) => {
    const { text } = await mastra
      .getAgent("barista")
      .generate(`Write a slogan for our ${drink}.`, { toolChoice: "none" });
    return { heading: `Today: ${drink} for €${euros}`, slogan: text };
  },
});

export const chalkboard = createWorkflow({
  id: "chalkboard",
  description: "Picks today's half-price drink, and writes the sign for it.",
  inputSchema: daySchema,
  outputSchema: signSchema,
})
  .then(pickSpecial)
  .then(writeSign)
  .commit();
