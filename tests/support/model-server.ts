import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

type Answer = (response: ServerResponse, body) => unknown;

/** A loopback server that answers as a test tells it to, and that a page may call. */
export async function startModelServer(answer: Answer) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    response.setHeader("access-control-allow-origin", "*");
    response.setHeader("access-control-allow-headers", "authorization, content-type");
    if (request.method === "OPTIONS") return response.end();
    bodies.push(await json(request));
    await answer(response, bodies.at(-1));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  function stop() {
    server.close().closeAllConnections();
  }
  return { origin, baseUrl: `${origin}/v1`, bodies, stop };
}

/** Passes each request on to another server, after `change`. */
export function passingTo(baseUrl: string, change = (body) => body): Answer {
  return async (response, body) => {
    const init = { method: "POST", body: JSON.stringify(change(body)) };
    const reply = await fetch(`${baseUrl}/chat/completions`, init);
    response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") });
    response.end(await reply.text());
  };
}
