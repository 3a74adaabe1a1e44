import type { ComponentType } from "preact";
import type { ModelSource } from "#engine/models";
import type { Controller } from "../model/controller.ts";

export interface WayProps {
  /** What this way has offered, or what is in use already. */
  source: ModelSource | undefined;
  /** The picker lists the source's models, and Apply switches to the chosen one. */
  offer(source: ModelSource | undefined): void;
}

/** One choice in the picker under Go live. */
export interface Way {
  title: string;
  summary: string;
  /** Whether it is listed on this page. By default it is. */
  isListed?(): boolean;
  /** Shown while the way is chosen in the picker. It finds or sets up a source, and offers it. */
  SetUp: ComponentType<WayProps>;
  /** Why Apply can do nothing until there is a source. */
  notReady: string;
  /** Tries the chosen model on a JSON reply and a tool call, which takes up to three calls. */
  triesModel?: boolean;
  /** The learner answers. The stage stays offline, and sends the source each request as plain data. */
  byHand?: boolean;
  /** Shown above the status bar for as long as the way is in use. */
  InUse?: ComponentType<{ controller: Controller }>;
}
