import { InMemoryStore } from "@mastra/core/storage";
import { createRunbookAgent } from "../../../src/mastra/agents/runbook-agent.ts";
import type { Question } from "../../../src/oncall/runbooks/answer.ts";
import { ask } from "../../../src/oncall/runbooks/ask.ts";
import { register } from "#workshop/register.ts";
import {
  createOpenAIStandIn,
  type Reply,
  type ScriptEntry,
} from "#workshop/stand-ins/openai/index.ts";
import { random } from "#workshop/testing/random.ts";
import { openShelf } from "./shelf.ts";

export const team = random("desk").word();

export const searchFor = (...queries: unknown[]): Reply => ({
  toolCalls: queries.map((query) => ({
    name: "searchRunbooks",
    arguments: { query },
  })),
});

export const note = (memory: string): Reply => ({
  toolCalls: [{ name: "updateWorkingMemory", arguments: { memory } }],
});

/** Your agent, on a scripted model, with a runbook on "disk" and one on "pool". */
export async function openDesk() {
  const shelf = await openShelf();
  for (const topic of ["disk", "pool"]) {
    const text = `Mend the ${topic}, and not as [old-way] says.`;
    await shelf.put({ team, runbookId: `${topic}-guide`, text }, topic);
  }
  const storage = new InMemoryStore();

  /** A new agent on the same stores, with a model service that remembers nothing. */
  function start(
    respond: (text: string) => Reply = () => ({ text: "Noted." }),
  ) {
    const openai = createOpenAIStandIn({
      respond: ({ text }) => respond(text),
    });
    const agent = createRunbookAgent(openai.model(), shelf.library, storage);
    register({ agents: { agent } });

    /** One turn, in which the model gives these replies. */
    async function turn(changes: Partial<Question>, ...script: ScriptEntry[]) {
      const first = openai.requests.length;
      openai.script(...script);
      const usual = { userId: "ada", team, threadId: "tonight", text: "Help?" };
      const answer = await ask(agent, { ...usual, ...changes });
      const requests = openai.requests.slice(first);
      return { answer, requests, sent: requests[0]! };
    }
    return { agent, turn };
  }
  return { ...shelf, ...start(), start, storage };
}
