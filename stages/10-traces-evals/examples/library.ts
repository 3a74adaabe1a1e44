import { Agent } from "@mastra/core/agent";
import { scoreTrace } from "@mastra/core/evals/scoreTraces";
import { Mastra } from "@mastra/core/mastra";
import type { MastraCompositeStore } from "@mastra/core/storage";
import { MastraStorageExporter, Observability } from "@mastra/observability";
import type { Model } from "../src/model.ts";
import { flushedStorage } from "../src/quality/recorded.ts";
import { createMannersScorer, euros } from "./scorers.ts";

interface Parts {
  model: Model;
  judge: Model;
  storage: MastraCompositeStore;
}

export function createLibrary({ model, judge, storage }: Parts) {
  const manners = createMannersScorer(judge);
  const librarian = new Agent({
    id: "front-desk",
    name: "Librarian",
    instructions: "Help with loans and fines.",
    model,
    scorers: {
      euros: { scorer: euros },
      manners: {
        scorer: manners,
        sampling: { type: "ratio", rate: 0.1 },
      },
    },
  });

  return new Mastra({
    agents: { librarian },
    scorers: { euros, manners },
    storage,
    observability: new Observability({
      configs: {
        default: {
          serviceName: "library",
          requestContextKeys: ["member"],
          exporters: [new MastraStorageExporter()],
        },
      },
    }),
  });
}

type Library = ReturnType<typeof createLibrary>;

export function lookUp(app: Library) {
  app.getAgent("librarian");
  // @ts-expect-error: no agent has this key.
  app.getAgent("libarian");
}

export async function reuse(app: Library, traceId: string, cheapModel: Model) {
  const saved = await scoreTrace({
    storage: await flushedStorage(app),
    scorer: app.getScorerById("euros"),
    target: { traceId },
  });
  console.log(saved ? saved.score : "nothing to score");

  const dataset = await app.datasets.create({ name: "fines" });
  await dataset.addItem({
    externalId: traceId,
    input: "What do I owe?",
    requestContext: { member: "ann" },
    source: { type: "trace", referenceId: traceId },
  });

  const { version } = await dataset.getDetails();
  const summary = await dataset.startExperiment({
    name: "a cheaper librarian",
    targetType: "agent",
    targetId: "librarian",
    agentModel: cheapModel,
    scorers: ["euros", "manners"],
    version,
  });
  console.log(summary.totalItems, summary.failedCount);
  for (const item of summary.results) {
    if (item.error) continue;
    for (const { scorerId, score } of item.scores) {
      console.log(scorerId, score); // It may be null.
    }
  }
}
