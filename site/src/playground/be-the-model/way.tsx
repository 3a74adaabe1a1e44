import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Way, WayProps } from "../picker/way.ts";
import { learner } from "./turns.ts";
import { YourTurn } from "./YourTurn.tsx";

function SetUp({ offer }: WayProps): JSX.Element {
  useLayoutEffect(() => offer(learner), []);
  return <p class="muted">Nothing leaves this tab, and there is no time limit.</p>;
}

export const beTheModel: Way = {
  title: learner.name,
  summary:
    "Each request stops and shows what a model would see. You answer, with text or a tool call.",
  SetUp,
  notReady: "Choose Be the model again.",
  byHand: true,
  InUse: YourTurn,
};
