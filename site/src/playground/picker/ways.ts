import { beTheModel } from "../be-the-model/way.tsx";
import { onThisMachine } from "./machine.tsx";
import { fromTheRoom } from "./room.tsx";
import { inThisTab } from "./tab/index.tsx";
import type { Way } from "./way.ts";

/** In the picker's order, between the offline rules and a key of one's own. */
export const ways: Way[] = [onThisMachine, fromTheRoom, inThisTab, beTheModel];
