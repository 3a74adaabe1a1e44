// What `npm run dev` shows in Mastra Studio.
import "#workshop/no-telemetry.ts";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Mastra } from "@mastra/core/mastra";
import { LibSQLStore } from "@mastra/libsql";
import { MastraStorageExporter, Observability } from "@mastra/observability";
import { openRecords } from "../owners/records.ts";
import { createServices } from "../services.ts";
import { createImgflipStandIn } from "#workshop/stand-ins/imgflip/index.ts";
import {
  HOST,
  noFeedback,
  noLookUps,
  pictureRoute,
  picturesAt,
  thisMachineOnly,
} from "#workshop/studio/server.ts";
import { finishedStages } from "./stages.ts";

// This file and its bundle both sit two folders below the project. Mastra
// empties .mastra/ at each start, so runs and threads are kept in out/.
const out = new URL("../../out/", import.meta.url);
mkdirSync(fileURLToPath(out), { recursive: true });

const storage = new LibSQLStore({
  id: "studio",
  url: new URL("studio.db", out).href,
});
const records = await openRecords(new URL("studio-owners.db", out).href);
const imgflip = createImgflipStandIn({
  servedAt: picturesAt(process.env.PORT),
});
const services = createServices(process.env, { standIns: { imgflip } });

console.log(
  `Model: ${services.live.model ? "live" : "offline, rule-based"}. Imgflip: ${services.live.imgflip ? "live" : "offline"}.`,
);

export const mastra = new Mastra({
  ...finishedStages({ storage, records, services, settings: process.env }),
  storage,
  observability: new Observability({
    configs: {
      default: {
        serviceName: "workshop",
        requestContextKeys: ["ownerId"],
        exporters: [new MastraStorageExporter()],
      },
    },
  }),
  server: {
    host: HOST,
    cors: false,
    middleware: [thisMachineOnly, noLookUps, noFeedback],
    apiRoutes: [pictureRoute],
  },
});
