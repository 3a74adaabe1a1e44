import "#workshop/environment.ts";
import { Mastra } from "@mastra/core/mastra";
import { openRecords } from "../../owners/records.ts";
import { logBooking } from "../contractor.ts";
import { assembleShop } from "../shop.ts";
import { databaseUrl, openStorage } from "../storage.ts";
import { createAuth } from "./access.ts";

const { config } = assembleShop({
  storage: openStorage(databaseUrl(process.env)),
  records: await openRecords(":memory:"),
  dispatch: logBooking,
});

/** What `npm run ship:build` bundles: the ordering service, and nothing else. */
export const mastra = new Mastra({
  ...config,
  server: {
    host: process.env.MASTRA_HOST || "127.0.0.1",
    auth: createAuth(process.env.API_TOKENS),
    // Mastra's built-in MCP endpoint offers every workflow, and a way to resume it.
    mcp: { enabled: false },
  },
});
