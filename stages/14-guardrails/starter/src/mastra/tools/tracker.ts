import type { ToolsInput } from "@mastra/core/agent";
import type { MCPClient } from "@mastra/mcp";
import type { TrackerAccess } from "../../oncall/triage-types.ts";

/** A client for the tracker's MCP server, which it knows as `tracker`. */
export function connectTracker(access: TrackerAccess): MCPClient {
  // TODO(task 1): import MCPClient as a value, and make one.
  throw new Error("Not implemented: connectTracker");
}

/** The tracker's tools that an agent may have, as things stand now. */
export async function trackerTools(
  client: MCPClient,
  timeoutMs = 3000,
): Promise<ToolsInput> {
  // TODO(task 1): keep only the tools on your allow-list.
  // TODO(task 2): have an answer for when the tracker is down.
  throw new Error("Not implemented: trackerTools");
}
