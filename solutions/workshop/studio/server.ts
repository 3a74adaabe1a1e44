import type { Config } from "@mastra/core/mastra";
import { registerApiRoute, type Middleware } from "@mastra/core/server";
import { memeSvg, PICTURES } from "../stand-ins/imgflip/index.ts";

const HOST = "127.0.0.1";

export const picturesAt = (port = "4111"): string =>
  `http://${HOST}:${port}/memes`;

/** Draws offline memes, so that they show in Studio's chat. */
const pictureRoute = registerApiRoute("/memes/*", {
  method: "GET",
  handler: async (context) => {
    const path = new URL(context.req.url).pathname.replace("/memes", "");
    const svg = memeSvg(PICTURES + path);
    if (!svg) return context.notFound();
    return context.body(svg, 200, { "content-type": "image/svg+xml" });
  },
});

/** Studio has no login. Without this, any page that you visit could spend your key. */
const thisMachineOnly: Middleware = async (context, next) => {
  const { hostname, origin } = new URL(context.req.url);
  const caller = context.req.header("origin") ?? origin;
  if (caller === origin && [HOST, "localhost"].includes(hostname))
    return next();
  return context.text(
    "Studio answers only its own pages, on this machine.",
    403,
  );
};

/** Studio's page would otherwise look up package versions and logos online. */
const noLookUps: Middleware = async (context, next) => {
  await next();
  const pictures = `http://${HOST}:* https://i.imgflip.com`;
  context.header(
    "content-security-policy",
    `connect-src 'self' data: blob:; img-src 'self' data: blob: ${pictures}`,
  );
};

/** Studio polls for feedback, which SQLite does not keep. Each poll would log an error. */
const noFeedback: Middleware = {
  path: "/api/observability/feedback",
  handler: async (context) =>
    context.json({ error: "This storage does not keep feedback." }, 501),
};

export const studioServer: Config["server"] = {
  host: HOST,
  // By default, a page from any site may read Mastra's answers.
  cors: false,
  middleware: [thisMachineOnly, noLookUps, noFeedback],
  apiRoutes: [pictureRoute],
};
