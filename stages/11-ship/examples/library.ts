import { createTool } from "@mastra/core/tools";
import { MCPServer } from "@mastra/mcp";
import { z } from "zod";
import { userOfConnection } from "../src/ship/identity.ts";
import type { ReportWorkflow } from "../src/ship/report.ts";

const findBook = createTool({
  id: "find_book",
  description: "Says which shelf a book is on.",
  inputSchema: z.object({
    language: z.enum(["en", "de"]),
    title: z.string().describe("As on the cover"),
  }),
  outputSchema: z.object({ shelf: z.string() }),
  execute: async ({ language, title }) => {
    if (!title) throw new Error("Name a book.");
    return { shelf: `${language}-${title[0]}` };
  },
});

const branchSchema = z.enum(["north", "south"]);

const reserve = createTool({
  id: "reserve",
  description: "Reserves a book at a branch.",
  inputSchema: z.object({
    title: z.string(),
    branch: branchSchema.optional(),
  }),
  suspendSchema: z.object({ message: z.string() }),
  resumeSchema: z.object({ branch: branchSchema }),
  execute: async (input, { resumeData, suspend }) => {
    const branch = input.branch ?? resumeData?.branch;
    if (!branch) {
      return suspend?.({ message: "Which branch?" });
    }
    return { title: input.title, branch };
  },
});

export function createLibraryServer(overdue: ReportWorkflow) {
  return new MCPServer({
    id: "library",
    name: "Town library",
    version: "1.0.0",
    mapAuthInfoToUser: userOfConnection,
    tools: { find_book: findBook, reserve },
    workflows: { overdue }, // Offered as run_overdue.
  });
}
