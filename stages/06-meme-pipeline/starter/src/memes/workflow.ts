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
  // TODO(task 5): create the workflow, with a description, from requestSchema
  // to memeSchema. Give each step its model, and chain them in this order:
  //   check-credentials, extract-frustration, choose-template, to-brief,
  //   write-captions, check-content, to-draft, publish-meme, to-meme
  // The three "to-" ids are mappings, which give a Brief, a Draft and a Meme.
  throw new Error("Not implemented: createMemeWorkflow");
}

/** Runs a stored run again from one step, reusing the results before it. */
export async function rerunFrom(
  workflow: MemeWorkflow,
  runId: string,
  step: string,
): ReturnType<MemeRun["start"]> {
  // TODO(task 6): refuse an unknown run id, then travel back to the step.
  throw new Error("Not implemented: rerunFrom");
}
