import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createBroadcast } from "./broadcast.ts";
import { leaveSchema, lowerHandSchema, updateSchema } from "./messages.ts";
import { limits, roomCookie, roomPaths } from "./protocol.ts";
import { rateLimit, readMessage, Refusal } from "./requests.ts";
import { createRoster } from "./roster.ts";

type Route = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface Room {
  /** The board's path below the base. The secret is in the fragment, which is never sent. */
  boardPath: string;
  /** How many have joined and not left, including those who are away. */
  headcount(): number;
  /** Says whether the request was the room's to answer. */
  handle(request: IncomingMessage, response: ServerResponse): boolean;
}

/** Tells pages whether there is a room. A cookie leaves them as built, wherever they are cached. */
export function announceRoom(
  { headers }: IncomingMessage,
  response: ServerResponse,
  open: boolean,
): void {
  const cookie = roomCookie(/:(\d+)$/.exec(headers.host ?? "")?.[1] ?? "");
  if (open === (headers.cookie?.includes(cookie) ?? false)) return;
  response.setHeader("Set-Cookie", `${cookie}; Path=/; SameSite=Lax${open ? "" : "; Max-Age=0"}`);
}

/** `address` gives the course's address, for the board to show. */
export function createRoom(base: string, address: () => string): Room {
  const secret = randomBytes(16).toString("hex");
  const roster = createRoster();
  const broadcast = createBroadcast(() => ({ address: address(), ...roster.view() }));
  const limitAddress = rateLimit(limits.messagesPerAddress);
  const limitLearner = rateLimit(limits.messagesPerLearner);

  function requireSecret({ url = "" }: IncomingMessage): void {
    const given = new URLSearchParams(url.split("?")[1]).get("secret") ?? "";
    if (timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", secret, "buffer"))) return;
    throw new Refusal(403, "The board needs the link that `workshop serve --room` printed.");
  }

  function reply(response: ServerResponse, body: object = {}): void {
    response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    broadcast.changed();
  }

  const routes: Record<string, Route> = {
    async [base + roomPaths.update](request, response) {
      const update = await readMessage(request, updateSchema);
      limitLearner(update.id);
      const answer = roster.record(update);
      if (!answer)
        throw new Refusal(503, `The room is full: it holds ${limits.learners} learners.`);
      reply(response, answer);
    },
    async [base + roomPaths.leave](request, response) {
      roster.remove((await readMessage(request, leaveSchema)).id);
      reply(response);
    },
    async [base + roomPaths.lowerHand](request, response) {
      requireSecret(request);
      roster.lowerHand((await readMessage(request, lowerHandSchema)).seat);
      reply(response);
    },
    async [base + roomPaths.watch](request, response) {
      requireSecret(request);
      broadcast.add(response);
    },
  };

  async function answer(
    route: Route,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    response.setHeader("Cache-Control", "no-store");
    try {
      limitAddress(request.socket.remoteAddress ?? "");
      await route(request, response);
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 500;
      response
        .writeHead(status, { "Content-Type": "text/plain;charset=utf-8" })
        .end((error as Error).message);
    }
  }

  return {
    boardPath: `${roomPaths.board}#${secret}`,
    headcount: () => roster.view().learners.length,
    handle(request, response) {
      const route = routes[request.url?.split("?")[0] ?? ""];
      if (route) void answer(route, request, response);
      return route !== undefined;
    },
  };
}
