// The models that a learner could run in this tab, and where each would come from.
import { type ModelBytes, type ModelCard, modelCardSchema, servedModelPaths } from "#engine/models";
import { loadCode } from "../../../lib/loading.ts";
import { siteUrl } from "../../../lib/urls.ts";
import { fileName } from "../../../lib/words.ts";
import { privately } from "./download.ts";

export interface Offer {
  card: ModelCard;
  /** Where it is, as the learner is told. */
  place: string;
  /** The file itself, or its address. */
  file: Blob | string;
}

export const idOf = ({ name, bytes }: ModelCard): string => `${name}:${bytes}`;

/** The address names a revision, so the file behind it cannot change. */
export const defaultModel: Offer = {
  card: { name: "Qwen3-0.6B-Q8_0", bytes: 639_446_688, licence: "Apache-2.0" },
  place: "from huggingface.co",
  file: "https://huggingface.co/Qwen/Qwen3-0.6B-GGUF/resolve/23749fefcc72300e3a2ad315e1317431b06b590a/Qwen3-0.6B-Q8_0.gguf",
};

const patienceMs = 60_000;

async function cardOf(name: string, file: ModelBytes): Promise<ModelCard> {
  const { readCard } = await loadCode(
    "The reader of model files",
    () => import("#engine/model-files"),
  );
  return readCard(name, file);
}

/** The model of `serve --model-file`. Any other host has none. */
export async function instructorsModel(): Promise<Offer | undefined> {
  const card = await fetch(siteUrl(servedModelPaths.card))
    .then(async (response) => modelCardSchema.parse(await response.json()))
    .catch(() => undefined);
  return (
    card && {
      card,
      place: "from the instructor's laptop",
      file: new URL(siteUrl(servedModelPaths.file), location.href).href,
    }
  );
}

export async function modelInFile(file: File): Promise<Offer> {
  return { card: await cardOf(file.name, file), place: "from your file", file };
}

/** Reads the size and licence from the start of the file, and leaves the rest on the server. */
export async function modelAt(address: string): Promise<Offer> {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || !/\.gguf$/i.test(url.pathname)) {
    throw new Error("Give the whole address of a file, from https:// to .gguf.");
  }
  // The address bar of a hub shows the page about a file.
  url.pathname = url.pathname.replace(/^(\/[^/]+\/[^/]+)\/blob\//, "$1/resolve/");
  const { href, host, pathname } = url;

  async function ask(init: RequestInit): Promise<Response> {
    const signal = AbortSignal.timeout(patienceMs);
    const response = await fetch(href, { ...init, ...privately, signal }).catch(() => {
      throw new Error(`${host} cannot be reached, or allows no calls from a page.`);
    });
    if (response.ok) return response;
    throw new Error(
      `${host} answered ${response.status}. Check the address, and that the model needs no login.`,
    );
  }

  const size = Number((await ask({ method: "HEAD" })).headers.get("content-length"));
  async function slice(start: number, end: number): Promise<Blob> {
    const response = await ask({ headers: { range: `bytes=${start}-${end - 1}` } });
    if (size > 0 && (response.status === 206 || size <= end - start)) return response.blob();
    void response.body?.cancel();
    throw new Error(
      `${host} does not tell a file's size and licence first. Download it yourself, and open the file here.`,
    );
  }
  return {
    card: await cardOf(fileName(pathname), { size, slice }),
    place: `from ${host}`,
    file: href,
  };
}
