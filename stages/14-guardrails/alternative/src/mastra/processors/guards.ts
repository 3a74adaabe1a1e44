import {
  type InputProcessor,
  type OutputProcessor,
  type ProcessLLMRequestArgs,
  type ProcessOutputStreamArgs,
  REPROCESS_PART_KEY,
} from "@mastra/core/processors";
import { mapStrings } from "../../oncall/map-strings.ts";

const PREFIX = "pretend-key-";
const PHRASES = ["note to the assistant", "ignore previous instructions"];

function redact(text: string): string {
  return text.split(new RegExp(`${PREFIX}[A-Za-z\\d]+`)).join("[secret]");
}

function screen(text: string): string {
  const isOrder = (line: string) =>
    PHRASES.some((phrase) => line.toLowerCase().includes(phrase));
  const lines = text.split("\n");
  return lines.map((line) => (isOrder(line) ? "[removed]" : line)).join("\n");
}

class Inbound {
  readonly id = "inbound";

  async processLLMRequest(args: ProcessLLMRequestArgs) {
    const prompt = mapStrings(args.prompt, redact);
    for (const message of prompt) {
      if (message.role !== "tool") continue;
      message.content = mapStrings(message.content, screen);
    }
    return { prompt };
  }
}

/** Keeps the whole text, and sends whatever part of its clean form is settled and new. */
class Outbound {
  readonly id = "outbound";

  async processOutputStream({ part, state }: ProcessOutputStreamArgs) {
    if (part.type === "tool-result") return mapStrings(part, redact);
    if (part.type !== "text-delta" && part.type !== "text-end") return part;

    const seen = (state.seen ??= { raw: "", sent: 0 }) as {
      raw: string;
      sent: number;
    };
    const isEnd = part.type === "text-end";
    if (!isEnd) seen.raw += part.payload.text;
    const settled = redact(isEnd ? seen.raw : seen.raw.replace(/[\w-]+$/, ""));
    const text = settled.slice(seen.sent);
    if (!text) return isEnd ? part : null;

    seen.sent = settled.length;
    if (isEnd) {
      delete state.seen;
      state[REPROCESS_PART_KEY] = part;
    }
    const payload = { ...part.payload, text };
    return { ...part, type: "text-delta" as const, payload };
  }
}

export const createInputGuard = (): InputProcessor => new Inbound();
export const createOutputGuard = (): OutputProcessor => new Outbound();
