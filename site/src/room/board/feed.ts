import { type ReadonlySignal, signal } from "@preact/signals";
import type { Board } from "../../../../src/room/messages.ts";
import { roomPaths } from "../../../../src/room/protocol.ts";
import { siteUrl } from "../../lib/urls.ts";
import { post } from "../post.ts";

export type FeedState = "connecting" | "live" | "refused";

export interface Feed {
  board: ReadonlySignal<Board | undefined>;
  state: ReadonlySignal<FeedState>;
  lowerHand(seat: number): void;
}

/** Moves the secret out of the address bar, where a projector would show it to the room. */
function takeSecret(known: string | undefined): string | undefined {
  const secret = /^#([0-9a-f]{32})$/.exec(location.hash)?.[1] ?? known;
  history.replaceState({ secret }, "", location.pathname);
  return secret;
}

export function openFeed(): Feed {
  const board = signal<Board>();
  const state = signal<FeedState>("refused");
  let secret = (history.state as { secret?: string } | null)?.secret;
  let query = "";
  let events: EventSource | undefined;

  function connect(): void {
    secret = takeSecret(secret);
    if (!secret) return;
    events?.close();
    query = `?${new URLSearchParams({ secret })}`;
    state.value = "connecting";
    const source = (events = new EventSource(siteUrl(roomPaths.watch) + query));
    source.onmessage = ({ data }: MessageEvent<string>) => {
      board.value = JSON.parse(data) as Board;
      state.value = "live";
    };
    // It tries again by itself, unless the server has answered with a refusal.
    source.onerror = () =>
      (state.value = source.readyState === source.CLOSED ? "refused" : "connecting");
  }

  connect();
  // A new link pasted into this tab changes only the fragment.
  addEventListener("hashchange", connect);
  return { board, state, lowerHand: (seat) => void post(roomPaths.lowerHand + query, { seat }) };
}
