import { finished, ifFinished } from "#workshop/unfinished.ts";
import { createMemeAgent } from "../memes/agent.ts";
import { createMemeWorkflow } from "../memes/workflow.ts";
import { createAssistant } from "../owners/assistant.ts";
import { readBackend, readSampleRate } from "../quality/settings.ts";
import { records, services, storage } from "./resources.ts";
import { conciseness, language, relevance } from "./scorers.ts";

export const memeAgent = ifFinished("07", () =>
  createMemeAgent({
    model: services.models.strong,
    workflow: createMemeWorkflow(services),
    storage,
  }),
);

export const assistant = ifFinished("08", () =>
  createAssistant({
    model: services.models[readBackend(process.env)],
    records,
    scorers: finished({
      language: language && { scorer: language },
      conciseness: conciseness && { scorer: conciseness },
      // This one asks a model, so it reads only a share of the replies.
      relevance: relevance && {
        scorer: relevance,
        sampling: { type: "ratio", rate: readSampleRate(process.env) } as const,
      },
    }),
  }),
);
