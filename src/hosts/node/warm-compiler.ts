import { compile } from "../../harness/compile/compile.ts";
import { fingerprint } from "../../harness/fingerprint.ts";

const file = "src/sample.ts";

/** It means nothing. It only uses the syntax that most answers use. */
const sample = `
import { z, type ZodType } from "zod";
import type { Item } from "./item.ts";

/** A comment. */
export interface Options<T = string> { readonly limit?: number; run(input: T): Promise<void> }
export type Result = { status: "done"; items: Item[] } | { status: "failed"; [key: string]: unknown };

const WORDS = ["a", "b"] as const;
const schema: ZodType<Item> = z.object({ id: z.string().min(1), size: z.enum(WORDS) });

class Refusal extends Error {
  constructor(message: string) { super(\`No: \${message}\`); this.name = "Refusal"; }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export async function sample(raw: unknown, { limit = 10_000, ...rest }: Options): Promise<Result> {
  if (!isRecord(raw)) throw new Refusal("not an object");
  const items: Item[] = [];
  for (const [index, word] of WORDS.entries()) {
    for (let attempt = 1; attempt <= limit; attempt++) {
      try {
        await rest.run(/\\b(a|b)\\b/i.test(word) ? word : (raw.text as string)?.trim() ?? "");
        items.push({ ...schema.parse(raw), index });
        break;
      } catch (error) {
        if (error instanceof Refusal) continue;
        else return { status: "failed", error };
      }
    }
  }
  return { status: "done", items: items.filter(({ id }) => id).map(async (item) => item) };
}
`;

/** V8 compiles a function at its first call, and a start-up image keeps the result. */
export async function warmCompiler(): Promise<void> {
  await compile(file, sample);
  fingerprint({ [file]: sample }, { exports: { [file]: ["sample"] }, borrowed: [] });
}
