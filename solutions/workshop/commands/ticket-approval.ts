// Starts a stage 04 run in one process, and decides it in another. The two
// share only a folder, which holds the SQLite file and the approval file.
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { LibSQLStore } from "@mastra/libsql";
import { z } from "zod";
import { decisionOn } from "../../src/tickets/approval-document.ts";
import { createSampleTool } from "../../src/tickets/sample-tool.ts";
import { type Approval, approvalSchema } from "../../src/tickets/schemas.ts";
import { readStoredRun } from "../../src/tickets/stored-run.ts";
import type { TicketWorkflow } from "../../src/tickets/workflow-types.ts";
import {
  createTicketWorkflow,
  decideRun,
  startRun,
} from "../../src/tickets/workflow.ts";
import { withStorage } from "../register.ts";
import { runCommand } from "./command.ts";
import { report, save, ticketOptions } from "./ticket-output.ts";

const DATABASE = "runs.db";
const USAGE = `Usage: npm run ticket:start "--" "MESSAGE" [--id ID] [--out FOLDER]
       npm run ticket:approve -- APPROVAL_FILE
       npm run ticket:reject -- APPROVAL_FILE`;

async function withWorkflow(
  folder: string,
  use: (workflow: TicketWorkflow) => Promise<void>,
): Promise<void> {
  // Each update is a file named after its key, so a repeat adds nothing.
  const tool = createSampleTool({
    set: (key, query) =>
      save(join(folder, "updates", `${encodeURIComponent(key)}.txt`), query),
  });
  const url = `file:${encodeURIComponent(join(folder, DATABASE))}`;
  const storage = new LibSQLStore({ id: "tickets", url });
  try {
    await storage.init();
    await use(withStorage(storage, createTicketWorkflow(tool)));
  } finally {
    await storage.close();
  }
}

async function start(folder: string, ticket: unknown): Promise<void> {
  mkdirSync(folder, { recursive: true });
  await withWorkflow(folder, async (workflow) => {
    const runId = randomUUID();
    await startRun(workflow, runId, ticket);
    const { review, approval } = await readStoredRun(workflow, runId);
    report(review, join(folder, `${runId}.review`));
    if (!approval) return;

    const file = join(folder, `${runId}.approval.json`);
    const text = `${JSON.stringify(approval, null, 2)}\n`;
    save(file, text);
    // The newest run's is also under a name that a README or a script can know.
    writeFileSync(join(folder, "approval.json"), text);
    console.log(`\nRead it, then run one of:
  npm run ticket:approve -- "${file}"
  npm run ticket:reject -- "${file}"`);
  });
}

function readApproval(file: string): Approval {
  try {
    const text = new TextDecoder().decode(readFileSync(file));
    const document = JSON.parse(text);
    // Parsing drops unknown fields, and the person has read those too.
    approvalSchema.parse(document);
    return document;
  } catch (cause) {
    const fix = "Name the approval file that ticket:start wrote.";
    const detail =
      cause instanceof z.ZodError
        ? z.prettifyError(cause)
        : (cause as Error).message;
    throw new Error(`Cannot use ${file}. ${fix}\n${detail}`, { cause });
  }
}

async function decide(file: string, approved: boolean): Promise<void> {
  const document = readApproval(file);
  const { runId } = document;
  const folder = dirname(file);
  if (!existsSync(join(folder, DATABASE))) {
    throw new Error(`There is no ${DATABASE} beside ${file}. Move it back.`);
  }
  await withWorkflow(folder, async (workflow) => {
    const before = await readStoredRun(workflow, runId);
    if (!before.approval) {
      throw new Error(`That run has already ended: ${before.review.status}.`);
    }
    const decision = decisionOn(document, before.approval, approved);
    await decideRun(workflow, runId, decision);
    const { review, approval } = await readStoredRun(workflow, runId);
    if (approval) {
      throw new Error(`${approval.problem} The run is still waiting.`);
    }
    report(review, join(folder, `${runId}.review`));
  });
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: ticketOptions,
    allowPositionals: true,
  });
  const [command, ...words] = positionals;
  const text = words.join(" ");
  if (text === "") throw new Error(USAGE);
  if (command === "start") {
    return start(values.out, { id: values.id, message: text });
  }
  if (command !== "approve" && command !== "reject") throw new Error(USAGE);
  return decide(text, command === "approve");
}

await runCommand(main);
