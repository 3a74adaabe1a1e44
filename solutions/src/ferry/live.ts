// The desk on a real model, from a terminal. Each call may cost money.
import { ModelRouterEmbeddingModel } from "@mastra/core/llm";
import { runCommand } from "./commands.ts";
import { openDesk } from "./desk.ts";
import { createOffice, HANDBOOK } from "./samples.ts";

process.env.MASTRA_TELEMETRY_DISABLED = "1";

/** A setting holds provider/model, or the name that the server at MODEL_URL uses. */
function modelIn(setting: string) {
  const { [setting]: modelId, MODEL_URL: url, MODEL_API_KEY } = process.env;
  if (!modelId) throw new Error(`Set ${setting} in .env to a model's name.`);
  const apiKey = MODEL_API_KEY || "no-key";
  return url ? { providerId: "custom", modelId, url, apiKey } : modelId;
}

const office = createOffice();
const desk = await openDesk({
  model: modelIn("MODEL"),
  embedder: new ModelRouterEmbeddingModel(modelIn("EMBEDDING_MODEL")),
  office,
  handbook: HANDBOOK,
  databaseUrl: "file:ferry.db",
});
await runCommand(desk, process.argv.slice(2));
console.log("Paid by this process:", office.paid);
