import { ifFinished } from "#workshop/unfinished.ts";
import { createExtractWorkflow } from "../../memes/extract.ts";
import { createMemeWorkflow } from "../../memes/workflow.ts";
import { services } from "../resources.ts";

export const extract = ifFinished("05", () =>
  createExtractWorkflow(services.models.cheap),
);

export const meme = ifFinished("06", () => createMemeWorkflow(services));
