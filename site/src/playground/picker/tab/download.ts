/** A hub learns nothing of the learner or of this site's pages. */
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

const brokeOff = "The download broke off. Try again, and it goes on from where it was.";

/** Fetches a file of a known size, and never takes more than that. */
export async function download(
  { url, bytes, pieces }: Download,
  { signal, onProgress }: Progress,
): Promise<Blob> {
  const { host } = new URL(url);
  const had = new Blob(pieces).size;
  const headers: HeadersInit = had > 0 ? { range: `bytes=${had}-` } : {};
  const init = { ...privately, cache: "no-store", headers, signal } as const;
  const response = await fetch(url, init).catch(() => {
    throw new Error(`${host} cannot be reached. Check the connection, and try again.`);
  });
  if (!response.ok || !response.body) throw new Error(`${host} answered ${response.status}.`);

  const resumed = response.status === 206;
  if (!resumed) pieces.length = 0;
  let received = resumed ? had : 0;
  let chunks: Uint8Array<ArrayBuffer>[] = [];
  let settled = received;
  function settle(): void {
    pieces.push(new Blob(chunks));
    [chunks, settled] = [[], received];
  }
  try {
    for await (const chunk of response.body) {
      received += chunk.length;
      if (received > bytes) break;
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
  throw new Error(
    `${host} sent another file than the one on offer. A Wi-Fi login page can be the cause.`,
  );
}
