import type { ToolsInput } from "@mastra/core/agent";
import type { RequestContext } from "@mastra/core/request-context";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import type { Records } from "./records.ts";

const ownerIdSchema = z.string().regex(/\S/);

export function requireOwner(requestContext: RequestContext): string {
  return ownerIdSchema.parse(requestContext.get("ownerId"));
}

export function createOwnerTools(records: Records): ToolsInput {
  const unitsOf = (context: RequestContext) =>
    records.listUnits(requireOwner(context));

  return {
    readUnit: createTool({
      id: "readUnit",
      description: "Everything on record about a unit.",
      inputSchema: z.strictObject({ unitId: z.string().describe("Its id") }),
      async execute(input, context) {
        const units = await unitsOf(context.requestContext);
        const found = units.some((unit) => unit.id === input.unitId);
        const entries = found ? await records.listEntries(input.unitId) : [];
        return { entries, found };
      },
    }),
    listUnits: createTool({
      id: "listUnits",
      description: "The caller's units.",
      inputSchema: z.strictObject({}),
      async execute(_input, context) {
        const units = await unitsOf(context.requestContext);
        return { units: units.map(({ ownerId, ...unit }) => unit) };
      },
    }),
  };
}
