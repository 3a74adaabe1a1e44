import { baseUrlOf, findServers, howToStart, usualAddresses } from "../models/local-servers.ts";
import type { ModelSource } from "../models/source.ts";
import { tryModel } from "../models/trial.ts";
import { type Finding, ok, problem, warning } from "./finding.ts";

export interface ModelSearch {
  /** The one address to ask, in place of the usual ones. */
  server?: string;
  /** The model to try, in place of each server's first. */
  model?: string;
}

async function* checkModel(source: ModelSource, model: string): AsyncGenerator<Finding> {
  let usable = true;
  for await (const { status, text } of tryModel(source, model)) {
    usable &&= status !== "problem";
    yield { status, text: `${model}: ${text}` };
  }
  if (!usable) return;
  const settings = [
    "LIVE_MODEL=true",
    `OPENAI_BASE_URL=${source.address}`,
    `CHEAP_MODEL=${model}`,
    `STRONG_MODEL=${model}`,
  ];
  yield ok(["To use it, put these lines in .env:", ...settings].join("\n    "));
}

/** Does what the picker's "On this machine" does. A model may be slow, so findings come one by one. */
export async function* checkModels(
  { server, model }: ModelSearch,
  send?: ModelSource["fetch"],
): AsyncGenerator<Finding> {
  const addresses = server === undefined ? usualAddresses : [baseUrlOf(server)];
  const { sources, troubles } = await findServers(addresses, send);
  yield* troubles.map(sources.length > 0 ? warning : problem);
  if (sources.length + troubles.length === 0) {
    yield problem(`No model server answers at ${addresses.join(" or ")}. ${howToStart}`);
  }
  // Ollama adds ":latest" to a name that has no tag.
  const isWanted = (name: string): boolean => !model || [model, `${model}:latest`].includes(name);
  for (const source of sources) {
    yield ok(`${source.name}, at ${source.address}, has ${source.models.join(", ")}.`);
    const chosen = source.models.find(isWanted);
    if (chosen) yield* checkModel(source, chosen);
  }
  if (sources.length > 0 && !sources.some(({ models }) => models.some(isWanted))) {
    yield problem(`No server has ${model}. Give --model one of the names above.`);
  }
}
