import type { ToolsInput } from "@mastra/core/agent";
import type { RequestContext } from "@mastra/core/request-context";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import type { Records } from "./records.ts";
import { OWNER_KEY } from "./session.ts";

/** The signed-in owner's id. Throws when the context names nobody. */
export function requireOwner(requestContext: RequestContext): string {
  // TODO(task 1): get the value under OWNER_KEY, and check it.
  throw new Error("Not implemented: requireOwner");
}

/** The assistant's two tools, under the keys `listUnits` and `readUnit`. */
export function createOwnerTools(records: Records): ToolsInput {
  // TODO(task 2): make both with createTool. Each asks requireOwner who is
  // signed in, and shows the model nothing that belongs to anybody else.
  throw new Error("Not implemented: createOwnerTools");
}
