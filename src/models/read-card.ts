import { gguf } from "@huggingface/gguf";
import * as z from "zod/mini";
import { UserError } from "../course/user-error.ts";
import type { ModelCard } from "./model-card.ts";

/** The most that wllama takes in one file. */
const largestBytes = 2e9;

/** A file on a disk or on a server, of which only the start is read. */
export interface ModelBytes {
  size: number;
  slice(start: number, end: number): Blob | Promise<Blob>;
}

const licenceSchema = z.object({
  "general.license": z.optional(z.string()),
  // Where the first says only "other".
  "general.license.name": z.optional(z.string()),
});

async function readRange(file: ModelBytes, init?: RequestInit): Promise<Response> {
  const [, first, last] = new Headers(init?.headers).get("range")!.split(/[=-]/);
  try {
    return new Response(await file.slice(Number(first), Number(last) + 1));
  } catch (error) {
    // No fault of the file's format.
    throw new UserError((error as Error).message);
  }
}

/** Reads a GGUF file's header. It throws if the file could not run in a tab. */
export async function readCard(fileName: string, file: ModelBytes): Promise<ModelCard> {
  if (file.size > largestBytes) {
    throw new UserError(
      `${fileName} is over ${largestBytes / 1e9} GB, which is too large for a tab. ` +
        "Choose a smaller model, or run this one with Ollama or llama.cpp.",
    );
  }
  // The reader takes only an address, and asks it for ranges.
  const reading = gguf("https://model.invalid/", { fetch: (_url, init) => readRange(file, init) });
  const { metadata } = await reading.catch((cause: unknown) => {
    if (cause instanceof UserError) throw cause;
    throw new UserError(`${fileName} is not a model in the GGUF format. Choose a .gguf file.`);
  });
  const stated = licenceSchema.safeParse(metadata).data;
  return {
    name: fileName.replace(/\.gguf$/i, ""),
    bytes: file.size,
    licence: stated?.["general.license.name"] ?? stated?.["general.license"],
  };
}
