import "#workshop/environment.ts";
import { Mastra } from "@mastra/core/mastra";
import { MastraStorageExporter, Observability } from "@mastra/observability";
import { studioServer } from "#workshop/studio/server.ts";
import { finished } from "#workshop/unfinished.ts";
import { openSampleLibrary } from "../oncall/runbooks/samples.ts"; // Stage 13
import { OWNER_KEY } from "../owners/session.ts";
import { createDeployedServer } from "../ship/server/index.ts";
import { memeAgent } from "./agents/meme-agent.ts";
import { createOncallAgent } from "./agents/oncall-agent.ts"; // Stage 12
import { assistant } from "./agents/owners-assistant.ts";
import { createRunbookAgent } from "./agents/runbook-agent.ts"; // Stage 13
import { createTriageAgent } from "./agents/triage-agent.ts"; // Stage 14
import { createTeam } from "./agents/team.ts"; // Stage 15
import { fleet, isStudio, services, storage } from "./resources.ts";
import { conciseness, language, relevance } from "./scorers/quality.ts";
import { order, orderReport, orders } from "./shop.ts";
import { triageOptions } from "./triage-options.ts"; // Stage 14
import { importDocuments } from "./workflows/import-documents.ts";
import { extract, meme } from "./workflows/memes.ts";
import { ticket } from "./workflows/ticket.ts";

const library = await openSampleLibrary(); // Stage 13

// Studio (`npm run dev`) and the built server (`npm run ship:build`) both serve
// this instance. `finished` leaves out the stages that you have yet to write.
export const mastra = new Mastra({
  agents: finished({
    memeAgent,
    assistant,
    oncall: createOncallAgent({ model: services.models.strong, fleet }), // Stage 12
    runbookAgent: createRunbookAgent(services.models.strong, library, storage), // Stage 13
    triage: createTriageAgent(triageOptions()), // Stage 14
    team: createTeam(process.env), // Stage 15
    // Your own agent goes here: import it above, and add its name.
  }),
  workflows: finished({
    ticket,
    extract,
    meme,
    importDocuments,
    order,
    orderReport,
  }),
  scorers: finished({ language, conciseness, relevance }),
  mcpServers: finished({ orders }),
  storage,
  observability: new Observability({
    configs: {
      default: {
        serviceName: "workshop",
        // Each trace says which owner it was for.
        requestContextKeys: [OWNER_KEY],
        // Traces go to the storage above, where Studio reads them.
        exporters: [new MastraStorageExporter()],
      },
    },
  }),
  server: studioServer,
});

// Studio answers only this machine. Anywhere else, a caller needs a token.
if (!isStudio) mastra.setServer(createDeployedServer(process.env));
