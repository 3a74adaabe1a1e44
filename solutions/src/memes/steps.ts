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
      const templates = await listTemplates(imgflip);
      const { templateId } = await askForObject(
        chooser,
        choicePrompt(frustration, templates),
        z.object({ templateId: z.enum(templates.map(({ id }) => id)) }),
      );
      // The enum has already ruled out every other id.
      return templates.find(({ id }) => id === templateId)!;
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
      const prompt = `Complaint: ${complaint}
Mood: ${mood}
Keywords: ${keywords.join(", ")}
Template: ${template.name}
Write exactly ${template.boxCount} captions.`;
      const caption = z.string().trim().min(1).max(80);
      const captions = z.array(caption).length(template.boxCount);
      return askForObject(writer, prompt, z.object({ captions }));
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
      const prompt = captions.join("\n");
      const verdict = await askForObject(checker, prompt, verdictSchema);
      if (!verdict.safe) throw new Error(`Not published: ${verdict.reason}`);
      return { captions };
    },
  });
}
