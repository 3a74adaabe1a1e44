import { Mastra } from "@mastra/core/mastra";
import type { LibSQLStore } from "@mastra/libsql";
import type { KeyedTool, TicketWorkflow } from "./workflow-types.ts";
import { createTicketWorkflow } from "./workflow.ts";

/** Your workflow, joined to storage. Unregistered, it would save nothing. */
export function registerTicketWorkflow(
  storage: LibSQLStore,
  tool: KeyedTool,
): TicketWorkflow {
  const ticket = createTicketWorkflow(tool);
  const mastra = new Mastra({ workflows: { ticket }, storage, logger: false });
  return mastra.getWorkflow("ticket");
}
