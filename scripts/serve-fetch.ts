import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";

/** Puts a `fetch`, such as the stand-in's, on loopback. Its signal ends with the connection. */
export async function serveFetch(
  answer: (request: Request) => Response | Promise<Response>,
): Promise<{ baseUrl: string; close(): void }> {
  const server = createServer(async (incoming, outgoing) => {
    const connection = new AbortController();
    outgoing.once("close", () => connection.abort());
    try {
      const { status, headers, body } = await answer(
        new Request(origin + incoming.url, {
          method: incoming.method,
          headers: incoming.headers as Record<string, string>,
          body: (await text(incoming)) || undefined,
          signal: connection.signal,
        }),
      );
      await pipeline(body ?? [], outgoing.writeHead(status, Object.fromEntries(headers)));
    } catch {
      outgoing.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    baseUrl: `${origin}/v1`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
