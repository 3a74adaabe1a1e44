import { Agent } from "@mastra/core/agent";
import { z } from "zod";
import type { Model } from "../src/model.ts";

export const badgeSchema = z.object({
  // Trimmed first, so "  " is too short.
  label: z.string().trim().min(1).max(4),
  ink: z.enum(["red", "black"]),
  copies: z.number().int().min(1).max(3),
  stickers: z.array(z.string()).max(2),
});

export type Badge = z.infer<typeof badgeSchema>;

export async function designBadge(model: Model): Promise<Badge | undefined> {
  const designer = new Agent({
    id: "designer",
    name: "Designer",
    instructions: "You design name badges.",
    model,
  });
  const reply = await designer.generate("A greeting", {
    structuredOutput: { schema: badgeSchema },
  });
  return reply.object;
}
