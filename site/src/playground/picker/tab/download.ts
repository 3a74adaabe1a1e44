/** A hub gets no cookie, and is not told which page is open. */
export const privately = { credentials: "omit", referrerPolicy: "no-referrer" } as const;

export interface Download {
  url: string;
  bytes: number;
  /** What has come so far. After a failure, the same download goes on from here. */
  pieces: Blob[];
}

export interface Progress {
  signal: AbortSignal;
  onProgress(received: number): void;
}

/** Bad Wi-Fi leaves a connection open, and silent. */
const silenceMs = 60_000;

const brokeOff = "The download broke off. Try again, and it goes on from where it was.";

function inTime<Value>(work: Promise<Value>, silence: AbortController): Promise<Value> {
  const timer = setTimeout(() => silence.abort(), silenceMs);
  return work.finally(() => clearTimeout(timer));
}

/** Fetches a file of a known size, and stops as soon as more than that comes. */
export async function download(
  { url, bytes, pieces }: Download,
  { signal, onProgress }: Progress,
): Promise<Blob> {
  const { host } = new URL(url);
  const had = new Blob(pieces).size;
  const silence = new AbortController();
  const asking = fetch(url, {
    ...privately,
    cache: "no-store",
    headers: had > 0 ? { range: `bytes=${had}-` } : {},
    signal: AbortSignal.any([signal, silence.signal]),
  });
  const response = await inTime(asking, silence).catch(() => {
    throw new Error(`${host} cannot be reached. Check the connection, and try again.`);
  });
  if (!response.ok || !response.body) {
    throw new Error(`${host} answered ${response.status}. Try again later, or use another model.`);
  }

  const resumed = response.status === 206;
  if (!resumed) pieces.length = 0;
  let received = resumed ? had : 0;
  let broken = false;
  const reader = response.body.getReader();
  // It ends where the response fails, so that what has come is not lost.
  const arriving = new ReadableStream({
    async pull(output) {
      const read = await inTime(reader.read(), silence).catch(() => void (broken = true));
      received += read?.value?.length ?? 0;
      if (!read?.value || received > bytes) return output.close();
      output.enqueue(read.value);
      onProgress(received);
    },
  });
  // This goes to disk as it comes. Chromium may hold only 500 MB of Blobs made from bytes.
  const piece = await new Response(arriving)
    .blob()
    .catch(() => {
      throw new Error(
        "This browser has no room for the model. Free some space, or leave private browsing.",
      );
    })
    .finally(() => reader.cancel().catch(() => undefined));
  pieces.push(piece);
  if (broken) throw new Error(brokeOff);
  const file = new Blob(pieces.splice(0));
  if (received === bytes) return file;
  throw new Error(
    `${host} sent another file than the one on offer. A Wi-Fi login page can be the cause.`,
  );
}
