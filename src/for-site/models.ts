// Where a live model can come from.
export {
  baseUrlOf,
  findServers,
  howToStart,
  type Search,
  usualAddresses,
} from "../models/local-servers.ts";
export { type ModelCard, modelCardSchema, servedModelPaths } from "../models/model-card.ts";
export type { ModelBytes } from "../models/read-card.ts";
export type { ModelSource } from "../models/source.ts";
export { type TrialResult, tryModel } from "../models/trial.ts";
