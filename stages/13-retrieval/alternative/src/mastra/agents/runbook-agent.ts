import { Agent } from "@mastra/core/agent";
import type { MastraCompositeStore } from "@mastra/core/storage";
import { Memory } from "@mastra/memory";
import type { Model } from "../../model.ts";
import type { Library } from "../../oncall/runbooks/library.ts";
import { createSearchRunbooks } from "../tools/search-runbooks.ts";

export const createRunbookAgent = (
  model: Model,
  library: Library,
  storage: MastraCompositeStore,
): Agent =>
  new Agent({
    id: "librarian",
    name: "Librarian",
    instructions: [
      "Search before you answer.",
      "Cite each runbook like [this].",
    ],
    model,
    tools: () => ({ searchRunbooks: createSearchRunbooks(library) }),
    memory: new Memory({
      ...library,
      storage,
      options: {
        lastMessages: 6,
        semanticRecall: true,
        workingMemory: { enabled: true, scope: "resource" },
      },
    }),
  });
