import {
  type InputProcessor,
  type OutputProcessor,
  REPROCESS_PART_KEY,
} from "@mastra/core/processors";
import { mapStrings } from "../../oncall/map-strings.ts";

const SECRET = /pretend-key-[A-Za-z0-9]+/g;
const ORDER = /note to the assistant|ignore previous instructions/i;

const hideSecrets = (text: string) => text.replace(SECRET, "[secret]");
const dropOrders = (text: string) =>
  text.replace(/.+/g, (line) => (ORDER.test(line) ? "[removed]" : line));

/** Cleans every request on its way to the model. */
export function createInputGuard(): InputProcessor {
  return {
    id: "input-guard",
    processLLMRequest({ prompt }) {
      const filtered = prompt.map((message) =>
        message.role === "tool" ? mapStrings(message, dropOrders) : message,
      );
      return { prompt: mapStrings(filtered, hideSecrets) };
    },
  };
}

/** Hides secrets in what is streamed to the user. */
export function createOutputGuard(): OutputProcessor {
  return {
    id: "output-guard",
    async processOutputStream({ part, state }) {
      const held = String(state.held ?? "");
      if (part.type === "text-delta") {
        // A secret has no space in it, so only the last word can be half of one.
        const text = held + part.payload.text;
        const cut = text.lastIndexOf(" ") + 1;
        state.held = text.slice(cut);
        const safe = hideSecrets(text.slice(0, cut));
        return { ...part, payload: { ...part.payload, text: safe } };
      }
      if (part.type === "text-end" && held) {
        state.held = "";
        state[REPROCESS_PART_KEY] = part;
        const payload = { id: part.payload.id, text: hideSecrets(held) };
        return { ...part, type: "text-delta", payload };
      }
      return mapStrings(part, hideSecrets);
    },
  };
}
