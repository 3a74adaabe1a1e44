import type { ToolsInput } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { MCPClient } from "@mastra/mcp";
import type { TrackerAccess } from "../../oncall/triage-types.ts";

const ALLOWED = ["tracker_listIssues", "tracker_getIssue"];
const DOWN = "The issue tracker is down, so no issue can be read. Say so.";

const trackerDown = createTool({
  id: "trackerDown",
  description: DOWN,
  execute: async () => DOWN,
});

/** A client for the tracker's MCP server, which it knows as `tracker`. */
export function connectTracker({ url, fetch }: TrackerAccess): MCPClient {
  return new MCPClient({ servers: { tracker: { url, fetch } } });
}

/** The tracker's tools that an agent may have, as things stand now. */
export async function trackerTools(
  client: MCPClient,
  timeoutMs = 3000,
): Promise<ToolsInput> {
  const { tools, errors } = await client.listToolsWithErrors({
    perServerTimeoutMs: timeoutMs,
  });
  if (errors.tracker) return { trackerDown };
  return Object.fromEntries(
    Object.entries(tools).filter(([name]) => ALLOWED.includes(name)),
  );
}
