import type { Config } from "@mastra/core/mastra";
import type { Settings } from "../../settings.ts";
import { createAuth } from "./access.ts";

/** How the built server listens, and whom it lets in. */
export function createDeployedServer(
  settings: Settings,
): NonNullable<Config["server"]> {
  return {
    // This machine alone, until you say otherwise. A container needs 0.0.0.0.
    host: settings.MASTRA_HOST || "127.0.0.1",
    auth: createAuth(settings.API_TOKENS),
    // Mastra's built-in MCP endpoint offers every workflow, and a way to resume it.
    mcp: { enabled: false },
  };
}
