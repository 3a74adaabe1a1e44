// Fetching more of the site into an open page. With the server away, a reload would lose the page,
// so it is advised only when the server has just answered.

/** A server that hangs must not leave a button dead for ever. */
const patienceMs = 30_000;

const updated = "The course has been updated since this page was opened. Reload the page to go on.";

export function unreachable(what: string): Error {
  return new Error(
    `${what} did not load. Keep this page open, check the connection, and try again.`,
  );
}

function inTime<Value>(work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("No answer came.")), patienceMs);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Asks past the browser's cache. There is no status if nothing answers. */
export function statusOf(url: string): Promise<number | undefined> {
  return fetch(url, { cache: "no-store", signal: AbortSignal.timeout(3000) }).then(
    ({ status }) => status,
    () => undefined,
  );
}

export async function loadJson<Data>(what: string, url: string): Promise<Data> {
  const response = await inTime(fetch(url)).catch(() => undefined);
  if (response?.status === 404) throw new Error(updated);
  if (!response?.ok) throw unreachable(what);
  // The connection may drop half-way, or a Wi-Fi login page may have answered.
  return response.json().catch(() => Promise.reject(unreachable(what)));
}

/** Runs a dynamic `import()`. If it fails, the error says what to do, and it can be run again. */
export async function loadCode<Code>(what: string, load: () => Promise<Code>): Promise<Code> {
  try {
    return await inTime(load());
  } catch (error) {
    // Most browsers name the script that they could not fetch.
    const script = /https?:\S+\.js/.exec(String(error))?.[0];
    const status = script && (await statusOf(script));
    if (status === 404) throw new Error(updated, { cause: error });
    if (status !== 200) throw unreachable(what);
    // Older browsers remember a failed import for as long as the page is open.
    throw new Error(
      `${what} did not load, but the server is answering now. Try again, or else reload the page.`,
      { cause: error },
    );
  }
}
