// Led by a workflow. The model has no tools: it sorts the message, and words the reply.
import { Agent } from "@mastra/core/agent";
import { createScorer } from "@mastra/core/evals";
import { Mastra } from "@mastra/core/mastra";
import { createStep, createWorkflow } from "@mastra/core/workflows";
import { LibSQLStore } from "@mastra/libsql";
import { z } from "zod";
import type { Desk, Parts, RefundRequest } from "./contract.ts";

const enquiry = z.object({ who: z.string().regex(/\S/), said: z.string() });
const sorting = z.object({
  kind: z.enum(["general", "reservation", "reimbursement"]),
  reference: z.string().nullable(),
});
const sorted = enquiry.extend(sorting.shape);
const claim = z.object({
  passengerId: z.string(),
  bookingRef: z.string(),
  pence: z.number(),
});
const gathered = enquiry.extend({ facts: z.string(), claim: claim.optional() });
const answer = z.object({ reply: z.string() });

const dot = (a: number[], b: number[]) =>
  a.reduce((sum, value, at) => sum + value * b[at]!, 0);
const cosine = (a: number[], b: number[]) =>
  dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

function penceIn(text: string): number[] {
  const all = [...text.matchAll(/£(\d+(?:,\d\d\d)*)(?:\.(\d\d))?/g)].map(
    ([, pounds, pence]) =>
      parseInt(pounds!.split(",").join("")) * 100 + parseInt(pence ?? "0"),
  );
  return all.filter((amount, at) => all.indexOf(amount) === at);
}

export async function openDesk(parts: Parts): Promise<Desk> {
  const { model, embedder, office } = parts;
  const clerk = new Agent({
    id: "clerk",
    name: "Clerk",
    instructions: "Sort a ferry passenger's message, or answer from the facts.",
    model,
  });
  const values = parts.handbook.flatMap((it) => (it.staffOnly ? [] : it.text));
  const { embeddings } = await embedder.doEmbed({ values });

  async function lookUp(question: string): Promise<string> {
    const asked = await embedder.doEmbed({ values: [question] });
    return values
      .map((text, at) => ({
        text,
        score: cosine(embeddings[at]!, asked.embeddings[0]!),
      }))
      .filter(({ score }) => score >= 0.2)
      .sort((a, b) => b.score - a.score)
      .slice(0, 3)
      .map(({ text }) => text)
      .join("\n");
  }

  const sort = createStep({
    id: "sort",
    inputSchema: enquiry,
    outputSchema: sorted,
    async execute({ inputData }) {
      const { object } = await clerk.generate(inputData.said, {
        structuredOutput: { schema: sorting },
      });
      return { ...inputData, ...object };
    },
  });

  const gather = createStep({
    id: "gather",
    inputSchema: sorted,
    outputSchema: gathered,
    async execute({ inputData: { who, said, kind, reference } }) {
      if (kind === "general") return { who, said, facts: await lookUp(said) };
      const found = await office.findBooking(reference ?? "");
      if (found?.passengerId !== who) return { who, said, facts: "Not found." };
      const { bookingRef, farePence: pence, refunded } = found;
      const facts = `${found.sailing}, ${pence}p, refunded: ${refunded}`;
      if (kind === "reservation" || refunded) return { who, said, facts };
      const claim = { passengerId: who, bookingRef, pence };
      return { who, said, facts, claim };
    },
  });

  const settle = createStep({
    id: "settle",
    inputSchema: gathered,
    outputSchema: answer,
    resumeSchema: z.object({ yes: z.boolean() }),
    async execute({ inputData: { said, facts, claim }, resumeData, suspend }) {
      if (!claim) {
        const prompt = `Facts:\n${facts}\n\nThe passenger says: ${said}`;
        return { reply: (await clerk.generate(prompt)).text };
      }
      if (!resumeData) return suspend(claim);
      const now = await office.findBooking(claim.bookingRef);
      if (resumeData.yes && now?.refunded === false) {
        await office.refund(claim.bookingRef, claim.pence);
      }
      return { reply: "Decided." };
    },
  });

  const flow = createWorkflow({
    id: "enquiry",
    inputSchema: enquiry,
    outputSchema: answer,
  })
    .then(sort)
    .then(gather)
    .then(settle)
    .commit();
  new Mastra({
    workflows: { flow },
    storage: new LibSQLStore({ id: "ferry", url: parts.databaseUrl }),
  });

  async function pending(): Promise<RefundRequest[]> {
    const { runs } = await flow.listWorkflowRuns({ status: "suspended" });
    return runs.map(({ runId, snapshot }) => ({
      ...claim.parse(Object(snapshot).context.settle.suspendPayload),
      id: runId,
    }));
  }

  return {
    pending,
    async ask(who, said) {
      const run = await flow.createRun();
      const end = await run.start({ inputData: { who, said } });
      if (end.status === "suspended") return "The purser will look at that.";
      if (end.status === "success") return end.result.reply;
      throw new Error("The desk could not answer.", { cause: end });
    },
    async decide(runId, yes) {
      if (!(await pending()).some(({ id }) => id === runId)) return;
      const run = await flow.createRun({ runId });
      const end = await run.resume({ step: settle, resumeData: { yes } });
      if (end.status !== "success") throw new Error("The refund failed.");
    },
    scorer: createScorer<string, string>({
      id: "no-made-up-prices",
      description: "Are the prices real?",
    }).generateScore(({ run }) => {
      const known = penceIn(run.input ?? "");
      const said = penceIn(run.output);
      if (!said.length) return 1;
      return said.filter((it) => known.includes(it)).length / said.length;
    }),
  };
}
