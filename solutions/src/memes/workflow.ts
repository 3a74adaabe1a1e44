import { createWorkflow } from "@mastra/core/workflows";
import { requestSchema } from "./complaint.ts";
import { createExtractStep } from "./extract.ts";
import { createCredentialsStep, createPublishStep } from "./imgflip-steps.ts";
import { type Brief, type Draft, type Meme, memeSchema } from "./shapes.ts";
import {
  createCaptionStep,
  createCheckStep,
  createChooseStep,
} from "./steps.ts";
import type { ComplaintWorkflow, MemeServices } from "./types.ts";

export type MemeWorkflow = ComplaintWorkflow<Meme>;
type MemeRun = Awaited<ReturnType<MemeWorkflow["createRun"]>>;

/** The workflow "meme": a complaint in, a published Meme out. */
export function createMemeWorkflow({
  models,
  imgflip,
}: MemeServices): MemeWorkflow {
  const extract = createExtractStep(models.cheap);
  const choose = createChooseStep(models.cheap, imgflip);
  const check = createCheckStep(models.cheap);

  return createWorkflow({
    id: "meme",
    description: "Turns a complaint into a meme, and publishes it.",
    inputSchema: requestSchema,
    outputSchema: memeSchema,
  })
    .then(createCredentialsStep(imgflip))
    .then(extract)
    .then(choose)
    .map(
      async ({ inputData: template, getStepResultAsync }): Promise<Brief> => {
        const { text, mood, keywords } = await getStepResultAsync(extract);
        return { complaint: text, mood, keywords, template };
      },
      { id: "to-brief" },
    )
    .then(createCaptionStep(models.strong))
    .then(check)
    .map(
      async ({ inputData, getStepResultAsync }): Promise<Draft> => {
        const { id, boxCount } = await getStepResultAsync(choose);
        return { templateId: id, boxCount, captions: inputData.captions };
      },
      { id: "to-draft" },
    )
    .then(createPublishStep(imgflip))
    .map(
      async ({ inputData: links, getStepResultAsync }): Promise<Meme> => {
        const draft = await getStepResultAsync<Draft>("to-draft");
        return { ...draft, ...links };
      },
      { id: "to-meme" },
    )
    .commit();
}

/** Runs a stored run again from one step, reusing the results before it. */
export async function rerunFrom(
  workflow: MemeWorkflow,
  runId: string,
  step: string,
): ReturnType<MemeRun["start"]> {
  if (!(await workflow.getWorkflowRunById(runId))) {
    throw new Error(`There is no run "${runId}". Check the id.`);
  }
  const run = await workflow.createRun({ runId });
  return run.timeTravel({ step });
}
