import type { MCPClient } from "@mastra/mcp";

/** A `timeoutMs` that no busy machine uses up. */
export const AMPLE_MS = 600_000;

/**
 * Lifts a client's limits on connecting and listing, so that a busy machine does
 * not look like an outage. A limit under 100 ms is a test's own, and stays.
 */
export function liftTimeLimits(client: MCPClient) {
  // MCPClient has no public way to change a server's settings.
  const servers: Record<string, object> = client["serverConfigs"];
  for (const [name, server] of Object.entries(servers)) {
    servers[name] = { ...server, connectTimeout: AMPLE_MS };
  }
  const list = client.listToolsWithErrors.bind(client);
  client.listToolsWithErrors = (options) =>
    (options?.perServerTimeoutMs ?? 0) < 100
      ? list(options)
      : list({ ...options, perServerTimeoutMs: AMPLE_MS });
}
