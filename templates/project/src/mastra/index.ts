import { Mastra } from "@mastra/core/mastra";
import { LibSQLStore } from "@mastra/libsql";
import { createBarista } from "./agents/barista.ts";
import { model } from "./models/index.ts";
import { brevity } from "./scorers/brevity.ts";
import { localServer } from "./server.ts";
import { chalkboard } from "./workflows/chalkboard.ts";

export const mastra = new Mastra({
  agents: { barista: createBarista(model) },
  workflows: { chalkboard },
  scorers: { brevity },
  // Holds conversations, scores, and the runs that wait for approval.
  storage: new LibSQLStore({ id: "storage", url: "file:mastra.db" }),
  server: localServer,
});
