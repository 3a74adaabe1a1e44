import { createOpenAI } from "@ai-sdk/openai";
import type { Model } from "../model.ts";
import type { ModelServer } from "./types.ts";

/** A model object for a server of your own, or else a "provider/model" string. */
export function chooseModel(name: string, server?: ModelServer): Model {
  if (server) return createOpenAI(server).chat(name);
  if (!name.includes("/")) {
    throw new Error(`"${name}" names no provider. Write provider/model.`);
  }
  return name;
}
