import { Agent } from "@mastra/core/agent";
import type { AnyWorkflow } from "@mastra/core/workflows";
import { LibSQLStore } from "@mastra/libsql";
import { Memory } from "@mastra/memory";
import type { Model } from "../src/model.ts";

export async function serve(
  model: Model,
  dinner: AnyWorkflow,
  url: string,
): Promise<string> {
  // The url names an SQLite file, such as "file:waiter.db".
  const storage = new LibSQLStore({ id: "restaurant", url });

  const waiter = new Agent({
    id: "waiter",
    name: "Waiter",
    instructions: "When a guest orders, call workflow-dinner.",
    model,
    workflows: { dinner },
    memory: new Memory({
      storage,
      options: { lastMessages: 20 },
    }),
  });

  const memory = { thread: "ada-friday", resource: "ada" };
  await waiter.generate("I cannot stand olives.", { memory });
  const reply = await waiter.generate("Surprise me.", { memory });
  // That request held the olives too.

  await storage.close();
  return reply.text;
}
