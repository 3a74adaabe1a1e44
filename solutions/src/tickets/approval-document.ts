import { type Decision, decisionSchema } from "./schemas.ts";

/** The workflow checks the first two. The last is only a remark. */
const NOT_COMPARED = ["ticketId", "planHash", "problem"];

/** JSON with sorted keys: putting them in another order changes nothing. */
function written(value: unknown): string {
  return JSON.stringify(value, (_key, item) =>
    item && typeof item === "object" && !Array.isArray(item)
      ? Object.fromEntries(
          Object.keys(item)
            .sort()
            .map((key) => [key, item[key]]),
        )
      : item,
  );
}

/**
 * The decision of a person who has read `document`. A decision carries no
 * actions, so the workflow cannot notice that they read something other than
 * what the run `asked`. This throws if they did.
 */
export function decisionOn(
  document: unknown,
  asked: unknown,
  approved: boolean,
): Decision {
  const [read, original] = [Object(document), Object(asked)];
  const edited = Object.keys({ ...original, ...read }).filter(
    (field) =>
      !NOT_COMPARED.includes(field) &&
      written(read[field]) !== written(original[field]),
  );
  if (edited.length > 0) {
    throw new Error(
      `This is not the document that the run asked about. These were edited: ${edited.join(", ")}. Undo that, or start a new run.`,
    );
  }
  const decision = decisionSchema.safeParse({ ...read, approved });
  if (decision.success) return decision.data;
  throw new Error("The document needs its ticketId and planHash, as text.");
}
