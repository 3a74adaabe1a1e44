/** A hub gets no cookie, and is not told which page is open. */
export const privately = { credentials: "omit", referrerPolicy: "no-referrer" } as const;

/** Pieces become Blobs, which a browser may move to its disk. */
const pieceBytes = 16e6;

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
  let chunks: Uint8Array<ArrayBuffer>[] = [];
  let settled = received;
  function settle(): void {
    pieces.push(new Blob(chunks));
    [chunks, settled] = [[], received];
  }
  const reader = response.body.getReader();
  try {
    while (received <= bytes) {
      const { value: chunk } = await inTime(reader.read(), silence);
      if (!chunk) break;
      received += chunk.length;
      chunks.push(chunk);
      if (received - settled >= pieceBytes) settle();
      onProgress(received);
    }
  } catch (cause) {
    throw new Error(brokeOff, { cause });
  } finally {
    settle();
  }
  const file = new Blob(pieces.splice(0));
  if (received === bytes) return file;
  await reader.cancel();
  throw new Error(
    `${host} sent another file than the one on offer. A Wi-Fi login page can be the cause.`,
  );
}
