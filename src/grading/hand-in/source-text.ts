import { UserError } from "../../course/user-error.ts";
import { createBudget, describeLimit, type Entry, limits } from "./entry.ts";

/** A file's text, or the end of a sentence that says why it has none. */
export type SourceText = { text: string; problem?: never } | { text?: never; problem: string };

export type ReadText = (entry: Entry) => Promise<SourceText>;

// Like Vitest, this puts U+FFFD for bytes that are not UTF-8. It also drops a byte order mark.
const utf8 = new TextDecoder();

/** Reads each file of one hand-in at most once, and within the limits. */
export function createTextReader(): ReadText {
  const spend = createBudget();
  const known = new Map<Entry, SourceText>();

  async function readText({ size, read }: Entry): Promise<SourceText> {
    if (size > limits.fileBytes)
      return { problem: `is ${describeLimit("fileBytes")}. Shorten it.` };
    if (!read) return { problem: "is a symbolic link or a special file. Put the real file there." };
    spend("sourceBytes", size);
    try {
      const text = utf8.decode(await read());
      if (!text.startsWith("\ufffd\ufffd")) return { text: text.replace(/\r\n?/g, "\n") };
      return { problem: "is UTF-16, which Vitest cannot read. Save it again as UTF-8." };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { problem: `cannot be unpacked. ${error.message}` };
    }
  }

  return async (entry) => {
    const source = known.get(entry) ?? (await readText(entry));
    known.set(entry, source);
    return source;
  };
}
