// js-tiktoken, with each of its tables (up to 1 MB compressed) fetched only when it is used.
import {
  getEncodingNameForModel,
  Tiktoken,
  type TiktokenBPE,
  type TiktokenModel,
} from "js-tiktoken/lite";

const tables: Record<string, () => Promise<{ default: TiktokenBPE }>> = {
  cl100k_base: () => import("js-tiktoken/ranks/cl100k_base"),
  gpt2: () => import("js-tiktoken/ranks/gpt2"),
  o200k_base: () => import("js-tiktoken/ranks/o200k_base"),
  p50k_base: () => import("js-tiktoken/ranks/p50k_base"),
  p50k_edit: () => import("js-tiktoken/ranks/p50k_edit"),
  r50k_base: () => import("js-tiktoken/ranks/r50k_base"),
};

const encodings = new Map<string, Tiktoken>();

interface ChunkOptions {
  encodingName?: string;
  modelName?: TiktokenModel;
}

/** `getEncoding` cannot wait, so the build has @mastra/rag call this before it counts tokens. */
export async function loadEncoding(options: ChunkOptions = {}): Promise<void> {
  const { encodingName = "cl100k_base", modelName } = options;
  let name = encodingName;
  try {
    if (modelName) name = getEncodingNameForModel(modelName);
  } catch {
    // @mastra/rag meets the unknown model next, and has its own words for it.
    return;
  }
  const table = await tables[name]?.();
  if (table && !encodings.has(name)) encodings.set(name, new Tiktoken(table.default));
}

export function getEncoding(name: string): Tiktoken {
  const encoding = encodings.get(name);
  if (!encoding) throw new Error("Unknown encoding");
  return encoding;
}

export const encodingForModel = (model: TiktokenModel): Tiktoken =>
  getEncoding(getEncodingNameForModel(model));
