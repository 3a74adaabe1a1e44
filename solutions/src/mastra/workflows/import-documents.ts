import { ifFinished } from "#workshop/unfinished.ts";
import { createExtractors } from "../../owners/extractors.ts";
import { createImportWorkflow } from "../../owners/import/workflow.ts";
import { records, services } from "../resources.ts";

export const importDocuments = ifFinished("09", () =>
  createImportWorkflow({
    records,
    extractors: createExtractors(services.models.strong),
  }),
);
