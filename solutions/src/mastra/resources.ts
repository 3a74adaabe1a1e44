// What the agents and workflows share: databases, models and Imgflip.
import { LibSQLStore } from "@mastra/libsql";
import { studioDatabase, studioStandIns } from "#workshop/studio/resources.ts";
import { createFleet } from "../oncall/fleet.ts";
import { openRecords } from "../owners/records.ts";
import { createServices } from "../services.ts";
import { databaseUrl, openStorage } from "../ship/storage.ts";

/** `mastra dev` sets this variable. A built server runs without it. */
export const isStudio = process.env.MASTRA_DEV === "true";

/** Runs, threads and traces. Experiments in Studio stay out of the real one. */
export const storage = isStudio
  ? new LibSQLStore({ id: "studio", url: studioDatabase("studio.db") })
  : openStorage(databaseUrl(process.env));

/** The owners' made-up data. A real service would open its own database. */
export const records = await openRecords(
  isStudio ? studioDatabase("studio-owners.db") : ":memory:",
);

/** The made-up services that part 4 is on call for. */
export const fleet = createFleet();

export const services = createServices(process.env, {
  standIns: studioStandIns,
});

const { live } = services;
console.log(
  `Model: ${live.model ? "live" : "offline, rule-based"}. Imgflip: ${live.imgflip ? "live" : "offline"}.`,
);
