import { finished, ifFinished } from "#workshop/unfinished.ts";
import { createAssistant } from "../../owners/assistant.ts";
import { readBackend, readSampleRate } from "../../quality/settings.ts";
import { records, services } from "../resources.ts";
import { conciseness, language, relevance } from "../scorers/quality.ts";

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
