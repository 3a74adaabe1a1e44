import { createStep } from "@mastra/core/workflows";
import { z } from "zod";
import { askForObject } from "./ask.ts";
import { frustrationSchema } from "./complaint.ts";
import { listTemplates } from "./imgflip.ts";
import { instructions } from "./prompts.ts";
import {
  briefSchema,
  captionsSchema,
  templateSchema,
  verdictSchema,
} from "./shapes.ts";
import { createSpecialist } from "./specialist.ts";
import type { ImgflipAccess, Model } from "./types.ts";

export function createChooseStep(model: Model, imgflip: ImgflipAccess) {
  return createStep({
    id: "choose-template",
    inputSchema: frustrationSchema,
    outputSchema: templateSchema,
    async execute({ inputData }) {
      const list = await listTemplates(imgflip);
      const byId = new Map(list.map((template) => [template.id, template]));
      const reply = await askForObject(
        createSpecialist(model, instructions.chooser),
        JSON.stringify({ ...inputData, list }),
        z.object({ templateId: z.string().refine((id) => byId.has(id)) }),
      );
      return templateSchema.parse(byId.get(reply.templateId));
    },
  });
}

export function createCaptionStep(model: Model) {
  return createStep({
    id: "write-captions",
    inputSchema: briefSchema,
    outputSchema: captionsSchema,
    execute({ inputData }) {
      const { boxCount } = inputData.template;
      const caption = z
        .string()
        .max(80)
        .refine((text) => /\S/.test(text));
      return askForObject(
        createSpecialist(model, instructions.writer),
        JSON.stringify(inputData),
        z.object({ captions: caption.array().min(boxCount).max(boxCount) }),
      );
    },
  });
}

export function createCheckStep(model: Model) {
  return createStep({
    id: "check-content",
    inputSchema: captionsSchema,
    outputSchema: captionsSchema,
    async execute({ inputData }) {
      const { safe, reason } = await askForObject(
        createSpecialist(model, instructions.checker),
        JSON.stringify(inputData),
        verdictSchema,
      );
      if (safe) return inputData;
      throw new Error(reason);
    },
  });
}
