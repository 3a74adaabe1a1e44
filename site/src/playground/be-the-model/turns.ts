import { signal } from "@preact/signals";
import type { ModelSource } from "#engine/models";
import type { HandReply, ShownRequest } from "#engine/playground";

export interface Turn {
  /** Counts this page's requests. */
  number: number;
  request: ShownRequest;
  answer(reply: HandReply): void;
}

/** The requests that wait for the learner, the oldest first. */
export const turns = signal<Turn[]>([]);

let requests = 0;

export const learner: ModelSource = {
  name: "Be the model",
  address: "https://be-the-model.invalid",
  models: ["you"],
  fetch: (_url, { body, signal: stopped }) =>
    new Promise((resolve, reject) => {
      stopped?.throwIfAborted();
      const leave = (): void => void (turns.value = turns.value.filter((other) => other !== turn));
      const turn: Turn = {
        number: ++requests,
        request: JSON.parse(String(body)) as ShownRequest,
        answer(reply) {
          leave();
          resolve(Response.json(reply));
        },
      };
      stopped?.addEventListener("abort", () => {
        leave();
        reject(stopped.reason);
      });
      turns.value = [...turns.value, turn];
    }),
};
