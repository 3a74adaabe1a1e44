import * as z from "zod";
import { UserError } from "./user-error.ts";

const text = (description: string): z.ZodString =>
  z.string().trim().min(1, "Write some text here.").describe(description);

const id = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "Use lower-case letters, digits and single hyphens.");

const path = z
  .string()
  .regex(
    /^(?!\/|.*(^|\/)\.\.(\/|$))[^\\:]+$/,
    'Use a relative path with forward slashes and no "..".',
  );

const stageSchema = z.strictObject({
  id: id.describe("The stage's folder in stages/ and its address, such as 01-contracts."),
  title: text("The stage's heading."),
  summary: text("One sentence for the stage map."),
  hours: z.number().positive().describe("How long a learner working alone needs."),
  concepts: z.array(text("An idea that the stage teaches.")).min(1),
  difficulty: z.enum(["starter", "intermediate", "advanced"]),
  timeLimitSeconds: z.number().positive().describe("A whole test run is stopped after this long."),
  figure: path.describe("The stage's main figure, from the course root."),
  points: z.number().positive().describe("Marks for passing every test."),
  files: z.array(path).min(1).describe("The workspace files that the learner writes here."),
  given: z
    .array(path)
    .default([])
    .describe("Finished workspace files that this stage shows as read-only tabs."),
});

const partSchema = z.strictObject({
  id,
  title: text("The part's heading."),
  summary: text("What the learner has built by the end of the part."),
  addedLater: z
    .boolean()
    .optional()
    .describe("The first release lacked this part, so work without its files has not started it."),
  stages: z.array(stageSchema).min(1),
});

const referenceSchema = z.strictObject({
  id: id.describe("The page is stages/reference/<id>.md, in plain Markdown."),
  title: text("The page's heading."),
  summary: text("One sentence on what it holds."),
});

const demoSchema = z.strictObject({
  id,
  title: text("What the demo shows."),
  recording: path.describe("The animation, from the course root."),
  poster: path.describe("The still picture shown before it plays."),
});

export const manifestSchema = z
  .strictObject({
    $schema: z.string().optional(),
    formatVersion: z.literal(1, "This release reads formatVersion 1."),
    id: id.describe("Names the course in saves and reports. Changing it orphans browser saves."),
    version: text("The course's version, recorded in every report."),
    title: text("The course's name."),
    tagline: text("One line under the name."),
    summary: text("One paragraph for the home page."),
    level: z.enum(["beginner", "intermediate", "advanced"]),
    hours: z.number().positive().describe("How long the whole course takes."),
    skills: z.array(text("Something that a learner can do afterwards.")),
    prerequisites: z.array(text("Something that a learner needs beforehand.")),
    builds: z.array(text("Something that a learner will build.")),
    demos: z.array(demoSchema),
    defaultHost: z
      .enum(["worker", "webcontainer"])
      .default("worker")
      .describe("Where the site runs tests until a learner chooses."),
    given: z
      .array(path)
      .describe('Finished files in solutions/ that every workspace gets. A folder ends with "/".'),
    extended: z
      .array(path)
      .default([])
      .describe(
        'Given files that a learner adds to. A line ending with "// Stage 13" comes only with the reference of the stage whose id starts with 13.',
      ),
    retired: z
      .array(path)
      .default([])
      .describe('Workspace files that only earlier releases gave. A folder ends with "/".'),
    traps: path.optional().describe("A YAML file of known traps, from the course root."),
    reference: z.array(referenceSchema).default([]).describe("Further reading that no task needs."),
    parts: z.array(partSchema).min(1),
  })
  .superRefine((manifest, context) => {
    const ids = new Set<string>();
    const owners = new Map<string, string>();
    manifest.parts.forEach((part, partIndex) => {
      part.stages.forEach((stage, stageIndex) => {
        const report = (message: string, ...field: (string | number)[]): void =>
          context.addIssue({
            code: "custom",
            message,
            path: ["parts", partIndex, "stages", stageIndex, ...field],
          });
        if (ids.has(stage.id)) report(`Another stage is called ${stage.id}. Rename one.`, "id");
        ids.add(stage.id);
        stage.files.forEach((file, index) => {
          const owner = owners.get(file);
          if (owner) report(`${owner} already owns ${file}. List it once.`, "files", index);
          owners.set(file, stage.id);
        });
      });
    });
  });

export type Manifest = z.infer<typeof manifestSchema>;
export type StageEntry = z.infer<typeof stageSchema>;

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "invalid_type" && issue.input === undefined) {
    return `Missing. Add it, as ${/^[aeiou]/.test(issue.expected) ? "an" : "a"} ${issue.expected}.`;
  }
  if (issue.code === "unrecognized_keys") {
    return `Unknown field ${issue.keys.join(", ")}. Remove it, or correct its spelling.`;
  }
  return undefined;
}

export function parseManifest(json: string): Manifest {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new UserError(`course.json is not valid JSON: ${(error as Error).message}`);
  }
  const parsed = manifestSchema.safeParse(data, { error: describeIssue });
  if (parsed.success) return parsed.data;
  const lines = parsed.error.issues.map(
    (issue) => `  ${z.core.toDotPath(issue.path) || "(top level)"}: ${issue.message}`,
  );
  throw new UserError(["course.json has mistakes:", ...lines].join("\n"));
}
