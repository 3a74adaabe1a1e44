import type { ToolsInput } from "@mastra/core/agent";
import type { RequestContext } from "@mastra/core/request-context";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import type { Records } from "./records.ts";
import { OWNER_KEY } from "./session.ts";

/** The signed-in owner's id. Throws when the context names nobody. */
export function requireOwner(requestContext: RequestContext): string {
  const ownerId = requestContext.get(OWNER_KEY);
  if (typeof ownerId !== "string" || ownerId.trim() === "") {
    throw new Error("Nobody is signed in. Pass a request context.");
  }
  return ownerId;
}

/** The assistant's two tools, under the keys `listUnits` and `readUnit`. */
export function createOwnerTools(records: Records): ToolsInput {
  const listUnits = createTool({
    id: "listUnits",
    description: "Lists the signed-in owner's units.",
    inputSchema: z.object({}),
    execute: async (_input, { requestContext }) => {
      const units = await records.listUnits(requireOwner(requestContext));
      return { units: units.map(({ id, address }) => ({ id, address })) };
    },
  });

  const readUnit = createTool({
    id: "readUnit",
    description: "Reads the leases, statements and invoices of one unit.",
    inputSchema: z.object({ unitId: z.string() }),
    execute: async ({ unitId }, { requestContext }) => {
      const ownerId = requireOwner(requestContext);
      const unit = await records.findUnit(unitId);
      // One answer for "not yours" and "not there", so that neither leaks.
      if (unit?.ownerId !== ownerId) return { found: false, entries: [] };
      return { found: true, entries: await records.listEntries(unitId) };
    },
  });

  return { listUnits, readUnit };
}
