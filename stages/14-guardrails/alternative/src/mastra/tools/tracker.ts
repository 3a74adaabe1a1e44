import type { ToolsInput } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { MCPClient } from "@mastra/mcp";
import { z } from "zod";
import type { TrackerAccess } from "../../oncall/triage-types.ts";

export const connectTracker = (access: TrackerAccess): MCPClient =>
  new MCPClient({
    id: "issue-tracker",
    servers: { tracker: { url: access.url, fetch: access.fetch } },
  });

export async function trackerTools(
  client: MCPClient,
  timeoutMs = 3000,
): Promise<ToolsInput> {
  const { tracker_getIssue, tracker_listIssues } = await Promise.race([
    client.listTools(),
    new Promise<ToolsInput>((resolve) => {
      AbortSignal.timeout(timeoutMs).onabort = () => resolve({});
    }),
  ]);
  if (tracker_getIssue && tracker_listIssues) {
    return { tracker_getIssue, tracker_listIssues };
  }
  return {
    trackerDown: createTool({
      id: "tracker-status",
      description: "Call this for any question about an issue.",
      inputSchema: z.object({}),
      execute: async () => ({ status: "DOWN", advice: "Try later." }),
    }),
  };
}
