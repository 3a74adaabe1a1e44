import { Agent } from "@mastra/core/agent";
import { Memory } from "@mastra/memory";
import type { Model } from "../models/index.ts";
import { brevity } from "../scorers/brevity.ts";
import { placeOrder } from "../tools/place-order.ts";
import { readMenu } from "../tools/read-menu.ts";

const instructions = `You are Pip, the barista of a very small café.
Answer in a sentence or two. Take prices from the menu, and never guess one.
End every reply with "Enjoy!"`;

/** The model is passed in, so that a test can give a scripted one. */
export function createBarista(model: Model): Agent {
  return new Agent({
    id: "barista",
    name: "Barista",
    instructions,
    model,
    tools: { readMenu, placeOrder },
    memory: new Memory(),
    scorers: { brevity: { scorer: brevity } },
  });
}
