import { ifFinished } from "#workshop/unfinished.ts";
import { createExtractWorkflow } from "../memes/extract.ts";
import { createMemeWorkflow } from "../memes/workflow.ts";
import { createExtractors } from "../owners/extractors.ts";
import { createImportWorkflow } from "../owners/import/workflow.ts";
import { createSampleTool } from "../tickets/sample-tool.ts";
import { createTicketWorkflow } from "../tickets/workflow.ts";
import { records, services } from "./resources.ts";

const { cheap, strong } = services.models;

export const ticket = ifFinished("04", () =>
  createTicketWorkflow(createSampleTool()),
);

export const extract = ifFinished("05", () => createExtractWorkflow(cheap));

export const meme = ifFinished("06", () => createMemeWorkflow(services));

export const importDocuments = ifFinished("09", () =>
  createImportWorkflow({ records, extractors: createExtractors(strong) }),
);
