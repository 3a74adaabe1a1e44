import { expect } from "vitest";
import type { Entry, Kind } from "../../../src/owners/entries.ts";
import {
  createExtractors,
  type Extractors,
} from "../../../src/owners/extractors.ts";
import type { Draft, Report } from "../../../src/owners/import/shapes.ts";
import type { Records } from "../../../src/owners/records.ts";
import type { Upload } from "../../../src/owners/sample-documents.ts";
import {
  createOpenAIStandIn,
  lastUserText,
  type Reply,
} from "#workshop/stand-ins/openai/index.ts";
import {
  KINDS,
  madeUpEntry,
  mine,
  show,
  submits,
} from "#workshop/testing/owners.ts";

const RUNAWAY_PASSES = 9;
const RUNAWAY_CALLS = 60;

export interface Paper extends Upload {
  /** What a careful reader would find in it. */
  entry: Entry;
  /** What the model says on each pass. The last reply is repeated. */
  replies: Reply[];
}

/** A made-up document. Without `replies`, the model gets it right at once. */
export function paper(
  id: string,
  kind: Kind,
  replies?: Reply[],
  unit = mine,
): Paper {
  const entry = madeUpEntry(kind, unit.id, id);
  const upload = { id, kind, ownerId: unit.ownerId, name: `${id}.pdf` };
  const text = `The text of [${id}].`;
  return { ...upload, text, entry, replies: replies ?? [submits(entry)] };
}

export const unreadable = (id: string): Paper => ({
  ...paper(id, "invoice"),
  text: null,
});

export function draftOf({ id, kind, text }: Paper): Draft {
  return { documentId: id, kind, text: text ?? "", problems: [] };
}

/** Your extractors from stage 08, on a model that knows these papers. */
export function openOffice(
  records: Records,
  papers: Paper[],
  beforeReply?: (documentId: string) => unknown,
) {
  /** The id of the document in each request to the model. */
  const asked: string[] = [];
  const runaway = Promise.withResolvers<never>();
  const openai = createOpenAIStandIn({
    async respond(request) {
      const prompt = lastUserText(request);
      const found = papers.find(({ text }) => text && prompt.includes(text));
      if (!found) return { text: "I see no document." };
      const pass = asked.filter((id) => id === found.id).length;
      asked.push(found.id);
      await beforeReply?.(found.id);
      if (pass >= RUNAWAY_PASSES) {
        const message = `The model was asked about "${found.id}" ${pass + 1} times. Does the loop ever end?`;
        runaway.reject(new Error(message));
        await new Promise(() => undefined);
      }
      return found.replies[pass] ?? found.replies.at(-1)!;
    },
  });
  const services = { records, extractors: createExtractors(openai.model()) };
  const prompts = () => openai.requests.map(lastUserText);
  /** Waits for a run, or fails as soon as it is plainly stuck in a loop. */
  const finish = <Run>(run: Promise<Run>) =>
    Promise.race([run, runaway.promise]);
  return { services, asked, prompts, finish };
}

/** What an extractor does with a prompt. `count` is how many came before. */
export type Extract = (prompt: string, count: number) => Entry | Promise<Entry>;

/** Services with no model at all, whose extractors do just as they are told. */
export function plainServices(records: Records, extract: Extract = refuse) {
  const calls: { kind: Kind; prompt: string }[] = [];
  const extractorFor = (kind: Kind) => ({
    async extract(prompt: string) {
      const count = calls.push({ kind, prompt }) - 1;
      // A loop with no limit ends here, and then fails on its number of calls.
      if (count >= RUNAWAY_CALLS) return madeUpEntry(kind, mine.id);
      return extract(prompt, count);
    },
  });
  const pairs = KINDS.map((kind) => [kind, extractorFor(kind)]);
  const extractors = Object.fromEntries(pairs) as Extractors;
  return { services: { records, extractors }, calls };
}

function refuse(): never {
  throw new Error("This test expects no extraction.");
}

export function describeThrown(thrown: unknown): string {
  if (!(thrown instanceof Error)) return show(thrown);
  return `an error whose message has ${thrown.message.length} characters`;
}

/** Checks that a step's `catch` has not hidden a mistake in its `try`. */
export function expectNothingCaught(caught: string | undefined) {
  if (!caught) return;
  throw new Error(
    `${caught}\nYour step said that of a good document. Did its catch hide a mistake?`,
  );
}

/** Checks which documents are in which list, in any order. */
export function expectReport(
  report: Report,
  expected: { imported: string[]; failed: string[] },
  given: string,
) {
  expect(report, `the report on ${given}`).toHaveProperty("failed");
  const surprise = report.failed.find(({ documentId }) =>
    expected.imported.includes(documentId),
  );
  if (surprise) {
    const { documentId, reason } = surprise;
    throw new Error(
      `${reason}\nThat is why "${documentId}" failed, in the report on ${given}. It should be imported.`,
    );
  }
  const imported = report.imported.toSorted();
  const failed = report.failed.map(({ documentId }) => documentId).sort();
  expect({ imported, failed }, `the report on ${given}`).toEqual({
    imported: expected.imported.toSorted(),
    failed: expected.failed.toSorted(),
  });
}

/** Checks that the unit has exactly these entries, in any order. */
export async function expectEntries(
  records: Records,
  papers: Paper[],
  unit = mine,
) {
  const stored = await records.listEntries(unit.id);
  const expected = papers.map(({ entry }) => entry);
  const what = `the entries of ${unit.id}`;
  expect(stored, what).toEqual(expect.arrayContaining(expected));
  expect(stored, what).toHaveLength(expected.length);
}

export async function statusesIn(records: Records, ownerId = mine.ownerId) {
  const documents = await records.listDocuments(ownerId);
  return Object.fromEntries(documents.map(({ id, status }) => [id, status]));
}
