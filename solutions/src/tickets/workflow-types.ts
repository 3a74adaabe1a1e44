import type {
  DefaultEngineType,
  Step,
  Workflow,
  WorkflowResult,
} from "@mastra/core/workflows";
import type { Ticket } from "./contracts.ts";
import type { ToolName } from "./plan.ts";
import type { Outcome } from "./schemas.ts";

/** Stage 03's tool, with a key by which it can recognise a repeated update. */
export type KeyedTool = (
  name: ToolName,
  query: string,
  idempotencyKey: string,
) => Promise<string>;

/** A Mastra workflow that takes a ticket and gives an outcome. */
export type TicketWorkflow = Workflow<
  DefaultEngineType,
  Step[],
  string,
  unknown,
  Ticket,
  Outcome,
  Outcome
>;

/** What Mastra returns from `run.start()` and `run.resume()`. */
export type TicketRun = WorkflowResult<unknown, Ticket, Outcome, Step[]>;
