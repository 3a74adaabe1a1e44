import { ifFinished } from "#workshop/unfinished.ts";
import { createMemeAgent } from "../../memes/agent.ts";
import { createMemeWorkflow } from "../../memes/workflow.ts";
import { services, storage } from "../resources.ts";

export const memeAgent = ifFinished("07", () =>
  createMemeAgent({
    model: services.models.strong,
    workflow: createMemeWorkflow(services),
    storage,
  }),
);
