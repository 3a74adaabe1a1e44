import type { Config } from "@mastra/core/mastra";
import type { Middleware } from "@mastra/core/server";

const LOCAL_NAMES = ["127.0.0.1", "localhost"];

/** Studio has no login, so any site that you visit could otherwise spend your key. */
const localOnly: Middleware = async (context, next) => {
  const url = new URL(context.req.url);
  const caller = context.req.header("origin") ?? url.origin;
  if (caller !== url.origin || !LOCAL_NAMES.includes(url.hostname)) {
    return context.text("Only this machine may call. See server.ts.", 403);
  }
  await next();
  // Studio's pages would look up package versions and logos online.
  context.header(
    "content-security-policy",
    "connect-src 'self' data: blob:; img-src 'self' data: blob:",
  );
};

/** Studio keeps asking for feedback, which SQLite lacks. Each try would log an error. */
const quietFeedback: Middleware = {
  path: "/api/observability/feedback",
  handler: async (context) => context.json({ error: "Not stored." }, 501),
};

export const localServer: Config["server"] = {
  host: "127.0.0.1",
  cors: false,
  middleware: [localOnly, quietFeedback],
};
