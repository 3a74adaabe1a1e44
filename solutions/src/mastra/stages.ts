import type { Config } from "@mastra/core/mastra";
import type { MastraCompositeStore } from "@mastra/core/storage";
import { createMemeAgent } from "../memes/agent.ts";
import { createExtractWorkflow } from "../memes/extract.ts";
import { createMemeWorkflow } from "../memes/workflow.ts";
import { createAssistant } from "../owners/assistant.ts";
import { createExtractors } from "../owners/extractors.ts";
import { createImportWorkflow } from "../owners/import/workflow.ts";
import type { Records } from "../owners/records.ts";
import { OWNER_KEY } from "../owners/session.ts";
import { createApp } from "../quality/app.ts";
import { readSettings } from "../quality/settings.ts";
import type { Services } from "../services.ts";
import type { Settings } from "../settings.ts";
import { logBooking } from "../ship/contractor.ts";
import type { Identify } from "../ship/identity.ts";
import { assembleShop } from "../ship/shop.ts";
import { createSampleTool } from "../tickets/sample-tool.ts";
import { createTicketWorkflow } from "../tickets/workflow.ts";

interface Parts {
  storage: MastraCompositeStore;
  records: Records;
  services: Services;
  settings: Settings;
}

type Exhibits = Pick<Config, "workflows" | "agents" | "scorers" | "mcpServers">;

/** Studio has no login. You pick an owner under "Request context". */
const identify: Identify = (requestContext) => {
  const ownerId = requestContext.get(OWNER_KEY);
  if (typeof ownerId === "string") return ownerId;
  throw new Error("Nobody is signed in. Pick an owner as the request context.");
};

/** What each stage adds. A later stage replaces an earlier one's entry of the same name. */
function stages({
  storage,
  records,
  services,
  settings,
}: Parts): [string, () => Exhibits][] {
  const { cheap, strong: model } = services.models;
  return [
    [
      "04",
      () => ({
        workflows: { ticket: createTicketWorkflow(createSampleTool()) },
      }),
    ],
    ["05", () => ({ workflows: { extract: createExtractWorkflow(cheap) } })],
    ["06", () => ({ workflows: { meme: createMemeWorkflow(services) } })],
    [
      "07",
      () => {
        const workflow = createMemeWorkflow(services);
        const memeAgent = createMemeAgent({ model, workflow, storage });
        return { workflows: { meme: workflow }, agents: { memeAgent } };
      },
    ],
    [
      "08",
      () => ({ agents: { assistant: createAssistant({ model, records }) } }),
    ],
    [
      "09",
      () => {
        const extractors = createExtractors(model);
        return {
          workflows: {
            importDocuments: createImportWorkflow({ records, extractors }),
          },
        };
      },
    ],
    [
      "10",
      () => {
        const app = createApp({ ...readSettings(settings), storage, records });
        return { agents: app.listAgents(), scorers: app.listScorers() };
      },
    ],
    [
      "11",
      () =>
        assembleShop({ storage, records, dispatch: logBooking, identify })
          .config,
    ],
  ];
}

/** Everything that can be built so far. A starter throws, and is left out. */
export function finishedStages(parts: Parts): Exhibits {
  const all = { workflows: {}, agents: {}, scorers: {}, mcpServers: {} };
  for (const [stage, build] of stages(parts)) {
    try {
      const exhibits = build();
      for (const kind of Object.keys(all) as (keyof Exhibits)[]) {
        Object.assign(all[kind], exhibits[kind]);
      }
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      console.log(`Stage ${stage} is not in Studio yet. ${reason}`);
    }
  }
  return all;
}
