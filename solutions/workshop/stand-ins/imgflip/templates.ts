import { battery, cakes, dominoes } from "./drawings/sequences.ts";
import { cat, duck, snail } from "./drawings/animals.ts";
import { gravestone, iceberg, signpost } from "./drawings/places.ts";
import type { Drawing } from "./drawings/shapes.ts";

export interface Template extends Drawing {
  id: string;
  name: string;
}

/** Ids are part of every meme's address, so they never change. */
export const TEMPLATES: Template[] = [
  { id: "9001", name: "Calm Duck, Rising Water", ...duck },
  { id: "9002", name: "Cat Versus Mug", ...cat },
  { id: "9003", name: "Express Snail", ...snail },
  { id: "9004", name: "Cake: Plan and Result", ...cakes },
  { id: "9005", name: "Tip of the Iceberg", ...iceberg },
  { id: "9006", name: "One Small Domino", ...dominoes },
  { id: "9007", name: "Draining Battery", ...battery },
  { id: "9008", name: "Helpful Signpost", ...signpost },
  { id: "9009", name: "Fresh Gravestone", ...gravestone },
];
