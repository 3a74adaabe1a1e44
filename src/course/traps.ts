import * as z from "zod";

const prose = (description: string): z.ZodString =>
  z.string().trim().min(1).describe(`${description} Backticks mark code.`);

const patterns = z.array(z.string().trim().min(1)).min(1);

const trapSchema = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/)
    .describe("Its anchor on the page, and its name in reports."),
  problem: prose("What is wrong, and what comes of it."),
  fix: prose("What to write."),
  match: patterns.describe("Code that has the trap."),
  unless: patterns.optional().describe("Clears the matches that are a part of such code."),
  ifFileHas: patterns.optional().describe("One of these must match somewhere in the file."),
  unlessFileHas: patterns.optional().describe("None of these may match anywhere in the file."),
  where: z
    .enum(["code-follows", "value-is-dropped"])
    .optional()
    .describe("What must be true of the place of a match."),
  stillWorks: z.boolean().optional().describe("It is underlined, but never blamed for a failure."),
  wrong: z.string().describe("An example that must match."),
  right: z.string().describe("The example mended, which no trap may match."),
});

export const trapBookSchema = z.strictObject({
  formatVersion: z.literal(1),
  words: z
    .array(z.string().min(1))
    .min(1)
    .describe("Traps are looked for only in a stage whose code contains one of these."),
  shapes: z
    .record(z.string().regex(/^\$[A-Z_]+$/), patterns)
    .default({})
    .describe("Names that a pattern can use for any one of several patterns."),
  sections: z.array(
    z.strictObject({
      title: z.string().min(1),
      intro: prose("A paragraph under the title.").optional(),
      traps: z.array(trapSchema).min(1),
    }),
  ),
});

export type Trap = z.infer<typeof trapSchema>;

/** A course's known traps. */
export type TrapBook = z.infer<typeof trapBookSchema>;
