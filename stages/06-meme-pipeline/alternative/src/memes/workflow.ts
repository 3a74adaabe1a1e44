import { createWorkflow } from "@mastra/core/workflows";
import { requestSchema } from "./complaint.ts";
import { createExtractStep } from "./extract.ts";
import { createCredentialsStep, createPublishStep } from "./imgflip-steps.ts";
import { type Meme, memeSchema } from "./shapes.ts";
import {
  createCaptionStep,
  createCheckStep,
  createChooseStep,
} from "./steps.ts";
import type { ComplaintWorkflow, MemeServices } from "./types.ts";

export type MemeWorkflow = ComplaintWorkflow<Meme>;
type MemeRun = Awaited<ReturnType<MemeWorkflow["createRun"]>>;

export function createMemeWorkflow(services: MemeServices): MemeWorkflow {
  const { cheap, strong } = services.models;
  const extract = createExtractStep(cheap);
  const choose = createChooseStep(cheap, services.imgflip);
  const check = createCheckStep(cheap);

  return createWorkflow({
    id: "meme",
    description: "Makes memes.",
    inputSchema: requestSchema,
    outputSchema: memeSchema,
  })
    .then(createCredentialsStep(services.imgflip))
    .then(extract)
    .then(choose)
    .map(
      async (context) => {
        const frustration = await context.getStepResultAsync(extract);
        return {
          ...frustration,
          complaint: frustration.text,
          template: context.inputData,
        };
      },
      { id: "to-brief" },
    )
    .then(createCaptionStep(strong))
    .then(check)
    .map(
      async (context) => {
        const template = await context.getStepResultAsync(choose);
        return { ...context.inputData, ...template, templateId: template.id };
      },
      { id: "to-draft" },
    )
    .then(createPublishStep(services.imgflip))
    .map(
      async (context) => {
        const template = await context.getStepResultAsync(choose);
        return memeSchema.parse({
          ...template,
          ...(await context.getStepResultAsync(check)),
          ...context.inputData,
          templateId: template.id,
        });
      },
      { id: "to-meme" },
    )
    .commit();
}

export async function rerunFrom(
  workflow: MemeWorkflow,
  runId: string,
  step: string,
): ReturnType<MemeRun["start"]> {
  const stored = await workflow.getWorkflowRunById(runId);
  if (stored === null) throw new RangeError(`Unknown: ${runId}`);
  return (await workflow.createRun({ runId })).timeTravel({ step });
}
