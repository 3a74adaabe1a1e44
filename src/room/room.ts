import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { createBroadcast } from "./broadcast.ts";
import { leaveSchema, lowerHandSchema, switchModelSchema, updateSchema } from "./messages.ts";
import { refuseCall, type SharedModel, shareModel, type Sharing } from "./model/shared-model.ts";
import { limits, roomCookie, roomPaths } from "./protocol.ts";
import {
  addressOf,
  isSameSecret,
  rateLimit,
  readMessage,
  Refusal,
  type Route,
} from "./requests.ts";
import { createRoster } from "./roster.ts";

export interface Room {
  /** The board's path below the base. The secret is in the fragment, which is never sent. */
  boardPath: string;
  /** What learners give to call the shared model, if there is one. */
  modelCode?: string;
  /** How many have joined and not left, including those who are away. */
  headcount(): number;
  /** Says whether the request was the room's to answer. */
  handle(request: IncomingMessage, response: ServerResponse): boolean;
}

/** Tells pages what the server offers. A cookie leaves them as built, wherever they are cached. */
export function announceRoom(
  { headers }: IncomingMessage,
  response: ServerResponse,
  room: Room | undefined,
): void {
  const port = /:(\d+)$/.exec(headers.host ?? "")?.[1] ?? "";
  const offers = { [roomCookie(port)]: room, [roomCookie(port, "room-model")]: room?.modelCode };
  for (const [cookie, offer] of Object.entries(offers)) {
    if (Boolean(offer) === (headers.cookie?.includes(cookie) ?? false)) continue;
    const expiry = offer ? "" : "; Max-Age=0";
    response.appendHeader("Set-Cookie", `${cookie}; Path=/; SameSite=Lax${expiry}`);
  }
}

function refuseMessage(response: ServerResponse, { status, message }: Refusal): void {
  response.writeHead(status, { "Content-Type": "text/plain;charset=utf-8" }).end(message);
}

/** `address` gives the course's address, for the board to show. */
export function createRoom(base: string, address: () => string, sharing?: Sharing): Room {
  const secret = randomBytes(16).toString("hex");
  const roster = createRoster();
  const broadcast = createBroadcast(() => ({
    address: address(),
    ...roster.view(),
    model: model?.view(roster.seatsAt),
  }));
  const model: SharedModel | undefined = sharing && shareModel(sharing, broadcast.changed);
  const modelBase = `${base}${roomPaths.model}/`;
  const limitAddress = rateLimit(limits.messagesPerAddress);
  const limitLearner = rateLimit(limits.messagesPerLearner);

  function requireSecret({ url = "" }: IncomingMessage): void {
    const given = new URLSearchParams(url.split("?")[1]).get("secret") ?? "";
    if (isSameSecret(given, secret)) return;
    throw new Refusal(403, "The board needs the link that `workshop serve --room` printed.");
  }

  function requireModel(): SharedModel {
    if (model) return model;
    throw new Refusal(404, "This room shares no model. Its instructor can add --share-model.");
  }

  function reply(response: ServerResponse, body: object = {}): void {
    response.writeHead(200, { "Content-Type": "application/json" }).end(JSON.stringify(body));
    broadcast.changed();
  }

  const routes: Record<string, Route> = {
    async [base + roomPaths.update](request, response) {
      const update = await readMessage(request, updateSchema);
      limitLearner(update.id);
      const answer = roster.record(update, addressOf(request));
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
    async [base + roomPaths.switchModel](request, response) {
      requireSecret(request);
      requireModel().switchTo((await readMessage(request, switchModelSchema)).on);
      reply(response);
    },
    async [base + roomPaths.watch](request, response) {
      requireSecret(request);
      broadcast.add(response);
    },
  };

  async function answer(
    route: Route,
    refuse: typeof refuseMessage,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    response.setHeader("Cache-Control", "no-store");
    try {
      limitAddress(addressOf(request));
      await route(request, response);
    } catch (error) {
      if (response.destroyed) return;
      const refusal =
        error instanceof Refusal ? error : new Refusal(500, "The room failed on this message.");
      if (refusal.retryInMs) response.setHeader("Retry-After", Math.ceil(refusal.retryInMs / 1000));
      // The rest of a body that is late would hold the connection open.
      if (refusal.status === 408) response.setHeader("Connection", "close");
      refuse(response, refusal);
    }
  }

  return {
    boardPath: `${roomPaths.board}#${secret}`,
    modelCode: model?.code,
    headcount: () => roster.view().learners.length,
    handle(request, response) {
      const path = request.url?.split("?")[0] ?? "";
      const isCall = path.startsWith(modelBase);
      const call: Route = (...both) => requireModel().answer(path.slice(modelBase.length), ...both);
      const route = isCall ? call : routes[path];
      if (route) void answer(route, isCall ? refuseCall : refuseMessage, request, response);
      return route !== undefined;
    },
  };
}
