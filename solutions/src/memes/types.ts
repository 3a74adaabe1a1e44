import type { DefaultEngineType, Step, Workflow } from "@mastra/core/workflows";
import type { Model } from "../model.ts";

export type { Model };

export interface MemeModels {
  /** For sorting and choosing. */
  cheap: Model;
  /** For writing. */
  strong: Model;
}

/** As they were typed into `.env`: nothing has checked or trimmed them. */
export interface ImgflipCredentials {
  apiKey?: string;
  username?: string;
  password?: string;
}

export interface ImgflipAccess {
  fetch: typeof fetch;
  credentials: ImgflipCredentials;
}

/** Everything outside the program that the meme pipeline talks to. */
export interface MemeServices {
  models: MemeModels;
  imgflip: ImgflipAccess;
}

/** A workflow that starts from a complaint, and whose last step gives Output. */
export type ComplaintWorkflow<Output> = Workflow<
  DefaultEngineType,
  Step[],
  string,
  unknown,
  { complaint: string },
  Output,
  Output
>;
