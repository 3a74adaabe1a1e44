import { ifFinished } from "#workshop/unfinished.ts";
import { createSampleTool } from "../../tickets/sample-tool.ts";
import { createTicketWorkflow } from "../../tickets/workflow.ts";

export const ticket = ifFinished("04", () =>
  createTicketWorkflow(createSampleTool()),
);
