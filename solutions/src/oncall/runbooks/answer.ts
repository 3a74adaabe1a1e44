export interface Question {
  userId: string;
  team: string;
  /** The user's own name for the conversation, such as "tonight". */
  threadId: string;
  text: string;
}

export interface Answer {
  text: string;
  /** The runbooks that the text cites. Each was retrieved in this turn. */
  sources: string[];
}

export const NO_ANSWER = "I found no answer to that in your team's runbooks.";

/** `[disk-full]` or `[disk-full, slow-search]`, but not a Markdown link. */
const CITATION = /(?<=\[)[a-z][\w-]*(?:, *[\w-]+)*(?=\](?!\())/gi;

/** The ids that a text cites, once each and in order. */
export function citationsIn(text: string): string[] {
  const lists = text.match(CITATION) ?? [];
  return [...new Set(lists.flatMap((list) => list.split(/, */)))];
}
