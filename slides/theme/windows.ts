// Keeps the presenter's window and the projector's together. Slidev does so only within one deck.
import { sharedState, useNav } from "@slidev/client";
import { useEventListener } from "@vueuse/core";
import { watch } from "vue";
import { forgetPosition, type Position, recordPosition } from "./positions.ts";

interface Move {
  deck: string;
  /** The slide and its query. With none, a window joins the others where they are. */
  slide: string;
}

const channel = new BroadcastChannel(`workshop:decks:${new URL("..", location.href).pathname}`);
const thisDeck = location.pathname.split("/").at(-2) ?? "";

function go({ deck, slide }: Move): void {
  location.assign(`../${deck}/#/${useNav().isPresenter.value ? "presenter/" : ""}${slide}`);
}

/** Takes every window to the start of a deck, each in the view that it has now. */
export function openDeck(deck: string): void {
  // `workshop slides` serves one deck alone.
  if (import.meta.env.DEV) return;
  const move: Move = { deck, slide: "1?clicks=0" };
  channel.postMessage(move);
  go(move);
}

export async function joinOtherWindows(): Promise<void> {
  const { router, currentSlideNo, queryClicks, hasPrimarySlide, isPresenter } = useNav();
  const position = (): Position => ({ page: currentSlideNo.value, clicks: queryClicks.value });
  const record = (): void =>
    hasPrimarySlide.value ? recordPosition(position()) : forgetPosition();
  useEventListener("pagehide", forgetPosition);
  useEventListener("pageshow", ({ persisted }) => persisted && record());
  channel.onmessage = ({ data }: MessageEvent<Move>) => {
    if (data.deck !== thisDeck && hasPrimarySlide.value) go(data);
  };
  // Slidev starts out believing in slide 1, and the presenter's view sends that to every window
  // as soon as it is drawn.
  const stopCorrecting = router.afterEach(({ query }) => {
    stopCorrecting();
    const clicks = Number(query.clicks ?? 0);
    if (isPresenter.value) Object.assign(sharedState, { page: currentSlideNo.value, clicks });
  });

  await router.isReady();
  record();
  watch([currentSlideNo, queryClicks, hasPrimarySlide], () => {
    record();
    if (isPresenter.value) channel.postMessage({ deck: thisDeck, slide: "" } satisfies Move);
  });
}
