import type { MastraCompositeStore } from "@mastra/core/storage";
import type { Model } from "../model.ts";
import type { Records } from "../owners/records.ts";

/** The models that could answer owners, by a name that configuration can use. */
export type Backends = Record<string, Model>;

/** Everything that differs between a test, a laptop and production. */
export interface AppOptions {
  storage: MastraCompositeStore;
  records: Records;
  backends: Backends;
  /** Which of `backends` does the work. */
  backend: string;
  judge: Model;
  /** The share of live replies that the judge reads, from 0 to 1. */
  sampleRate: number;
}
