import { mkdirSync } from "node:fs";
import { createImgflipStandIn } from "../stand-ins/imgflip/index.ts";
import { picturesAt } from "./server.ts";

/** Mastra empties .mastra/ at each start, so Studio's databases are in out/. */
export function studioDatabase(name: string): string {
  // This file and Mastra's bundle of it both sit two folders below the project.
  const out = new URL("../../out/", import.meta.url);
  mkdirSync(out, { recursive: true });
  return new URL(name, out).href;
}

/** Offline memes get addresses that Studio serves. */
export const studioStandIns = {
  imgflip: createImgflipStandIn({ servedAt: picturesAt(process.env.PORT) }),
};
