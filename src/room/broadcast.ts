import type { ServerResponse } from "node:http";
import type { Board } from "./messages.ts";
import { timing } from "./protocol.ts";

/** Changes that come this close together go out as one. */
const gatherMs = 200;

export interface Broadcast {
  add(response: ServerResponse): void;
  changed(): void;
}

/** Sends the whole board to every open copy of it, as server-sent events. */
export function createBroadcast(currentBoard: () => Board): Broadcast {
  const watchers = new Set<ServerResponse>();
  let pending: NodeJS.Timeout | undefined;

  function send(): void {
    clearTimeout(pending);
    pending = undefined;
    const event = `data: ${JSON.stringify(currentBoard())}\n\n`;
    // Each event replaces the last, so a slow connection can skip some.
    for (const watcher of watchers) if (!watcher.writableNeedDrain) watcher.write(event);
  }

  function changed(): void {
    if (watchers.size > 0) pending ??= setTimeout(send, gatherMs);
  }

  return {
    changed,
    add(response) {
      response.writeHead(200, { "Content-Type": "text/event-stream" }).write("retry: 1000\n\n");
      watchers.add(response);
      // Waiting times grow without any message, and silence tells a board that the server hangs.
      const refresh = setInterval(changed, timing.heartbeatMs);
      response.once("close", () => {
        watchers.delete(response);
        clearInterval(refresh);
      });
      send();
    },
  };
}
