import type { Model } from "../model.ts";
import type { ModelServer } from "./types.ts";

/** A model object for a server of your own, or else a "provider/model" string. */
export function chooseModel(name: string, server?: ModelServer): Model {
  // TODO(task 2): make the object, or check the string.
  throw new Error("Not implemented: chooseModel");
}
