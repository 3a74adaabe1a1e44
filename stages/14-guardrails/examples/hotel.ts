import type { ToolsInput } from "@mastra/core/agent";
import {
  type InputProcessor,
  type OutputProcessor,
  REPROCESS_PART_KEY,
} from "@mastra/core/processors";
import { MCPClient } from "@mastra/mcp";
import { mapStrings } from "../src/oncall/map-strings.ts";

export async function borrowTimetable(url: URL): Promise<ToolsInput> {
  const client = new MCPClient({ servers: { rail: { url, fetch } } });
  const { tools, errors } = await client.listToolsWithErrors({
    perServerTimeoutMs: 3000,
  });
  if (errors.rail) console.warn("No trains today:", errors.rail);

  // The server also offers rail_buyTicket.
  const { rail_findTrains } = tools;
  return rail_findTrains ? { rail_findTrains } : {};
}

const hideCards = (text: string) => text.replace(/\d{16}/g, "[card]");

export const cardGuard: InputProcessor = {
  id: "card-guard",
  processLLMRequest: ({ prompt }) => ({
    prompt: mapStrings(prompt, hideCards),
  }),
};

export const allAtOnce: OutputProcessor = {
  id: "all-at-once",
  async processOutputStream({ part, state }) {
    const held = String(state.held ?? "");
    if (part.type === "text-delta") {
      state.held = held + part.payload.text;
      return null; // Send nothing yet.
    }
    if (part.type === "text-end" && held) {
      state.held = "";
      state[REPROCESS_PART_KEY] = part; // Mastra brings this back next.
      const payload = { id: part.payload.id, text: hideCards(held) };
      return { ...part, type: "text-delta", payload };
    }
    return part;
  },
};
