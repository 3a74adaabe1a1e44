import type { RequestContext } from "@mastra/core/request-context";
import type { AuthInfo } from "@modelcontextprotocol/client";

/** Says which owner a request is for, or throws. */
export type Identify = (requestContext: RequestContext) => string;

/** The user whose token the HTTP server checked before MCP saw the request. */
export function userOfConnection({ authInfo }: { authInfo: unknown }): unknown {
  return (authInfo as AuthInfo).extra?.user;
}
