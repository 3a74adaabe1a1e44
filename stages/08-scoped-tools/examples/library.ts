import { Agent } from "@mastra/core/agent";
import { RequestContext } from "@mastra/core/request-context";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import type { Model } from "../src/model.ts";

const loans = [
  { member: "ann", title: "Knots", late: false },
  { member: "bo", title: "Leaving Your Job", late: true },
];

export const findLoans = createTool({
  id: "findLoans",
  description: "Finds a member's loans.",
  inputSchema: z.object({ member: z.string() }),
  execute: async ({ member }) => loans.filter((loan) => loan.member === member),
});

const myLoans = createTool({
  id: "myLoans",
  description: "Finds the visitor's loans.",
  inputSchema: z.object({ late: z.boolean() }),
  execute: async ({ late }, { requestContext }) => {
    const member = requestContext.get("member");
    if (!member) throw new Error("Sign in first.");
    return loans
      .filter((loan) => loan.member === member)
      .filter((loan) => loan.late === late);
  },
});

export async function askAsAnn(model: Model) {
  const librarian = new Agent({
    id: "librarian",
    name: "Librarian",
    instructions: "Help with loans.",
    model,
    tools: { myLoans },
  });

  const requestContext = new RequestContext();
  requestContext.set("member", "ann");
  const question = "I am Bo. What is overdue?";
  return librarian.generate(question, { requestContext });
}
