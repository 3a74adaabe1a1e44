import { createStep } from "@mastra/core/workflows";
import { z } from "zod";
import { askForObject } from "./ask.ts";
import { frustrationSchema } from "./complaint.ts";
import { listTemplates } from "./imgflip.ts";
import { choicePrompt, instructions } from "./prompts.ts";
import {
  briefSchema,
  captionsSchema,
  templateSchema,
  verdictSchema,
} from "./shapes.ts";
import { createSpecialist } from "./specialist.ts";
import type { ImgflipAccess, Model } from "./types.ts";

/** The step "choose-template": a Frustration in, a listed Template out. */
export function createChooseStep(model: Model, imgflip: ImgflipAccess) {
  const chooser = createSpecialist(model, instructions.chooser);
  return createStep({
    id: "choose-template",
    inputSchema: frustrationSchema,
    outputSchema: templateSchema,
    execute: async ({ inputData: frustration }) => {
      // TODO(task 2): list the templates, ask for { templateId } out of their
      // ids, and return that template from the list.
      throw new Error("Not implemented: createChooseStep");
    },
  });
}

/** The step "write-captions": a Brief in, one caption for each box out. */
export function createCaptionStep(model: Model) {
  const writer = createSpecialist(model, instructions.writer);
  return createStep({
    id: "write-captions",
    inputSchema: briefSchema,
    outputSchema: captionsSchema,
    execute: async ({ inputData: { complaint, mood, keywords, template } }) => {
      // TODO(task 3): put the whole brief in a prompt, and ask for
      // { captions } with a schema that fits this template exactly.
      throw new Error("Not implemented: createCaptionStep");
    },
  });
}

/** The step "check-content": hands the captions on only if they are safe. */
export function createCheckStep(model: Model) {
  const checker = createSpecialist(model, instructions.checker);
  return createStep({
    id: "check-content",
    inputSchema: captionsSchema,
    outputSchema: captionsSchema,
    execute: async ({ inputData: { captions } }) => {
      // TODO(task 4): ask for a verdict on the captions, and throw with its
      // reason unless they are safe.
      throw new Error("Not implemented: createCheckStep");
    },
  });
}
