import { Agent } from "@mastra/core/agent";
import { createScorer } from "@mastra/core/evals";
import { Mastra } from "@mastra/core/mastra";
import { RequestContext } from "@mastra/core/request-context";
import { createTool } from "@mastra/core/tools";
import {
  createStep,
  createWorkflow,
  type WorkflowRunState,
} from "@mastra/core/workflows";
import { LibSQLStore, LibSQLVector } from "@mastra/libsql";
import { z } from "zod";
import type { Booking, Desk, Office, Parts } from "./contract.ts";

const instructions = `You are the help desk of Larkspur Ferries. Answer only from your tools, and say so if they find nothing. The purser decides on refunds, so never say that one is approved.`;

const bookingInput = z.object({ bookingRef: z.string() });
const refundSchema = z.object({
  passengerId: z.string(),
  bookingRef: z.string(),
  pence: z.number(),
});
type Refund = z.infer<typeof refundSchema>;

/** Somebody else's booking gets the same error as one that does not exist. */
async function ownBooking(
  office: Office,
  bookingRef: string,
  requestContext: RequestContext,
): Promise<Booking> {
  const booking = await office.findBooking(bookingRef);
  if (!booking || booking.passengerId !== requestContext.get("passengerId")) {
    throw new Error("This passenger has no such booking.");
  }
  return booking;
}

function createReadBooking(office: Office) {
  return createTool({
    id: "readBooking",
    description: "Reads one of the passenger's bookings, such as LF-1042.",
    inputSchema: bookingInput,
    execute: async ({ bookingRef }, { requestContext }) => {
      const booking = await ownBooking(office, bookingRef, requestContext);
      const { sailing, farePence, refunded } = booking;
      return { sailing, farePence, refunded };
    },
  });
}

async function createSearchHandbook({ embedder, handbook }: Parts) {
  const embed = async (values: string[]): Promise<number[][]> =>
    (await embedder.doEmbed({ values })).embeddings;
  const pages = handbook.filter((page) => !page.staffOnly);
  const vectors = await embed(pages.map((page) => page.text));
  // Built afresh in memory at each start, so it can hold no stale page.
  const vector = new LibSQLVector({ id: "handbook", url: ":memory:" });
  const indexName = "handbook";
  await vector.createIndex({ indexName, dimension: vectors[0]!.length });
  await vector.upsert({ indexName, vectors, metadata: pages });

  return createTool({
    id: "searchHandbook",
    description: "Searches the handbook for the rules and prices of travel.",
    inputSchema: z.object({ query: z.string() }),
    execute: async ({ query }) => {
      const [queryVector] = await embed([query]);
      const matches = await vector.query({
        indexName,
        queryVector: queryVector!,
        topK: 3,
        minScore: 0.2,
      });
      return { pages: matches.map((match) => match.metadata) };
    },
  });
}

/** No agent is given this workflow, so no model can resume it. */
function createRefundWorkflow(office: Office) {
  const shape = {
    id: "pay",
    inputSchema: refundSchema,
    outputSchema: z.void(),
  };
  const pay = createStep({
    ...shape,
    resumeSchema: z.object({ approved: z.boolean() }),
    execute: async ({ inputData, resumeData, suspend }) => {
      if (!resumeData) return suspend({});
      if (!resumeData.approved) return;
      const { bookingRef, pence } = inputData;
      // It may have been refunded while this request waited.
      const booking = await office.findBooking(bookingRef);
      if (!booking!.refunded) await office.refund(bookingRef, pence);
    },
  });
  return createWorkflow(shape).then(pay).commit();
}

function createRequestRefund(
  office: Office,
  refunds: ReturnType<typeof createRefundWorkflow>,
) {
  return createTool({
    id: "requestRefund",
    description: "Asks the purser to refund a booking, if the passenger asks.",
    inputSchema: bookingInput,
    execute: async ({ bookingRef }, { requestContext }) => {
      const booking = await ownBooking(office, bookingRef, requestContext);
      if (booking.refunded) throw new Error("It is already refunded.");
      const { passengerId, farePence: pence } = booking;
      const run = await refunds.createRun();
      await run.start({ inputData: { passengerId, bookingRef, pence } });
      return "The request is waiting for the purser.";
    },
  });
}

function amountsIn(text: string): Set<number> {
  const written = text.match(/(?<=£)\d+(,\d{3})*(\.\d\d)?/g);
  return new Set(written?.map((it) => Number(it.replaceAll(",", ""))));
}

const scorer = createScorer<string, string>({
  id: "amounts",
  description: "What share of the reply's amounts is in the facts?",
}).generateScore(({ run }) => {
  const quoted = amountsIn(run.output);
  const backed = quoted.intersection(amountsIn(run.input!));
  return quoted.size === 0 ? 1 : backed.size / quoted.size;
});

/** The help desk of Larkspur Ferries. The website calls this each time it starts. */
export async function openDesk(parts: Parts): Promise<Desk> {
  const { model, office, databaseUrl } = parts;
  const refunds = createRefundWorkflow(office);
  const id = "desk";
  const agent = new Agent({
    id,
    name: "Help desk",
    instructions,
    model,
    tools: {
      readBooking: createReadBooking(office),
      searchHandbook: await createSearchHandbook(parts),
      requestRefund: createRequestRefund(office, refunds),
    },
  });
  const storage = new LibSQLStore({ id, url: databaseUrl });
  // Registering the workflow is what makes it keep its runs in storage.
  new Mastra({ workflows: { refunds }, storage });

  async function pending(): ReturnType<Desk["pending"]> {
    const { runs } = await refunds.listWorkflowRuns({ status: "suspended" });
    return runs.map(({ runId, snapshot }) => ({
      id: runId,
      ...((snapshot as WorkflowRunState).context.input as Refund),
    }));
  }

  return {
    scorer,
    async ask(passengerId, message) {
      if (!passengerId.trim()) throw new Error("Nobody is signed in.");
      const requestContext = new RequestContext();
      requestContext.set("passengerId", passengerId);
      return (await agent.generate(message, { requestContext })).text;
    },
    pending,
    async decide(runId, approved) {
      // Given an unknown id, createRun would store a new run.
      const waiting = (await pending()).map((request) => request.id);
      if (!waiting.includes(runId)) return;
      // Mastra itself refuses to resume any run twice.
      const run = await refunds.createRun({ runId });
      const result = await run.resume({ resumeData: { approved } });
      if (result.status === "failed") throw new Error(result.error.message);
    },
  };
}
