import type { PlaygroundContext, Section } from "workshop/playground";
import type {
  ModelRequest,
  Reply,
  Responder,
} from "#workshop/stand-ins/openai/index.ts";
import { answererFor } from "./live.ts";

/** Gets the offline model's reply, and gives the one to send. */
export type Mischief = (reply: Reply, request: ModelRequest) => Reply;

interface Log {
  runId: string;
  calls: { label: string; text: string }[];
}

export interface ModelCalls {
  respond: Responder;
  /** Empties the log, and ends any mischief. */
  begin(runId: string): void;
  disturb(mischief: Mischief | undefined): void;
  show(runId: string): Section[];
}

/** Spoils the first reply that `mischief` changes, and no other. */
export function onlyOnce(mischief: Mischief): Mischief {
  let spent = false;
  return (reply, request) => {
    const sent = spent ? reply : mischief(reply, request);
    spent ||= sent !== reply;
    return sent;
  };
}

/** Changes a structured reply that has the given field. */
export function spoil(
  field: string,
  change: (old: never) => unknown,
): Mischief {
  return (reply) => {
    const json = ("json" in reply ? reply.json : {}) as Record<string, never>;
    if (!(field in json)) return reply;
    return { json: { ...json, [field]: change(json[field]!) } };
  };
}

/** Records what the offline model was asked, and lets a stage make it misbehave. */
export function watchModelCalls(context: PlaygroundContext): ModelCalls {
  const { notes, settings } = context;
  const log = (): Log | undefined => notes.modelCalls as Log | undefined;
  let mischief: Mischief | undefined;
  return {
    begin(runId) {
      notes.modelCalls = { runId, calls: [] };
      mischief = undefined;
    },
    disturb: (next) => void (mischief = next),
    async respond(request) {
      const honest = await answererFor(context)(request);
      const reply = mischief?.(honest, request) ?? honest;
      const calls = log()?.calls ?? [];
      const fields = Object.keys(request.schema?.properties ?? {}).join(", ");
      const prompt = request.messages.map(({ text }) => text).join("\n");
      const said = JSON.stringify("json" in reply ? reply.json : reply);
      calls.push({
        label: `${calls.length + 1}. ${request.model}: ${fields || "text"}`,
        text: `INSTRUCTIONS\n${request.instructions}\n\nPROMPT\n${prompt}\n\nREPLY\n${said}`,
      });
      return reply;
    },
    show(runId) {
      const latest = log();
      if (latest?.runId !== runId || settings.LIVE_MODEL) return [];
      const badge = { text: String(latest.calls.length) };
      return [{ title: "Model calls", badge, folded: latest.calls }];
    },
  };
}
