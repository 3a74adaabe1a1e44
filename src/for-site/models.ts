// Where a live model can come from.
export type { ModelSource } from "../models/source.ts";
