import { createHash } from "node:crypto";
import type { MastraAuthConfig } from "@mastra/core/server";

interface User {
  id: string;
}

/** Mastra's API can also resume any run. A token opens these two routes only. */
const OPEN_ROUTES = [
  "POST /api/mcp/orders/mcp",
  "POST /api/workflows/order-report/start-async",
];

// Looking up a digest takes no longer for a token that is nearly right.
function digest(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

/** Reads `priya=<token>,tobias=<token>`, and lets each token act for its owner. */
export function createAuth(apiTokens = ""): MastraAuthConfig<User> {
  const users = new Map<string, User>();
  for (const pair of apiTokens.split(",")) {
    const [, id, token] = /^([^=\s]+)=(\S{24,})$/.exec(pair.trim()) ?? [];
    if (!id || !token || users.has(digest(token))) {
      throw new Error(
        "Set API_TOKENS to owner=token pairs, separated by commas. Each token must be different and have 24 characters or more.",
      );
    }
    users.set(digest(token), { id });
  }
  return {
    authenticateToken: async (token) => users.get(digest(token)) as User,
    authorize: async (path, method) =>
      OPEN_ROUTES.includes(`${method} ${path}`),
    mapUserToResourceId: (user) => user.id,
  };
}
