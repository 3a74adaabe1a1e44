import { type ReadonlySignal, signal } from "@preact/signals";
import { type Board, roomPaths, timing } from "#engine/room";
import { siteUrl } from "../../lib/urls.ts";
import { post } from "../post.ts";

export type FeedState = "connecting" | "live" | "silent" | "refused";

export interface Feed {
  board: ReadonlySignal<Board | undefined>;
  /** When the board last arrived. */
  heardAt: ReadonlySignal<number>;
  state: ReadonlySignal<FeedState>;
  lowerHand(seat: number): void;
  switchModel(on: boolean): void;
}

/** Moves the secret out of the address bar, where a projector would show it to the room. */
function takeSecret(known: string | undefined): string | undefined {
  const secret = /^#([0-9a-f]{32})$/.exec(location.hash)?.[1] ?? known;
  history.replaceState({ secret }, "", location.pathname);
  return secret;
}

export function openFeed(): Feed {
  const board = signal<Board>();
  const heardAt = signal(0);
  const state = signal<FeedState>("refused");
  let secret = (history.state as { secret?: string } | null)?.secret;
  let events: EventSource | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const withSecret = (path: string): string => `${path}?secret=${secret}`;

  /** A server that hangs, or Wi-Fi that drops, leaves the connection open and raises no error. */
  function expectHeartbeat(): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => connect("silent"), timing.staleAfterMs);
  }

  function connect(meanwhile: FeedState): void {
    events?.close();
    state.value = meanwhile;
    const source = (events = new EventSource(siteUrl(withSecret(roomPaths.watch))));
    expectHeartbeat();
    source.onmessage = ({ data }: MessageEvent<string>) => {
      expectHeartbeat();
      board.value = JSON.parse(data) as Board;
      heardAt.value = Date.now();
      state.value = "live";
    };
    source.onerror = () => {
      // It tries again by itself, unless the server has answered with a refusal.
      const refused = source.readyState === source.CLOSED;
      if (refused) clearTimeout(watchdog);
      state.value = refused ? "refused" : "silent";
    };
  }

  function followLink(): void {
    const known = events && secret;
    secret = takeSecret(secret);
    // "Skip to the content" changes the fragment too.
    if (secret === known) return;
    board.value = undefined;
    connect("connecting");
  }

  async function command(path: string, message: object): Promise<void> {
    if (!(await post(withSecret(path), message))?.ok) connect("silent");
  }

  followLink();
  // A new link pasted into this tab changes only the fragment.
  addEventListener("hashchange", followLink);
  return {
    board,
    heardAt,
    state,
    lowerHand: (seat) => void command(roomPaths.lowerHand, { seat }),
    switchModel: (on) => void command(roomPaths.switchModel, { on }),
  };
}
