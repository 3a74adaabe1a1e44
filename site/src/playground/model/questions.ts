import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Question } from "#engine/playground";

export interface OpenQuestion extends Question {
  quoted: string[];
  answer(agreed: boolean): void;
}

export interface Questions {
  /** The one that has waited longest. */
  first: ReadonlySignal<OpenQuestion | undefined>;
  ask(question: Question, quoted: string[]): Promise<boolean>;
  declineAll(): void;
}

export function createQuestions(): Questions {
  const open = signal<OpenQuestion[]>([]);
  return {
    first: computed(() => open.value[0]),
    ask: (question, quoted) =>
      new Promise((resolve) => {
        const answer = (agreed: boolean): void => {
          open.value = open.value.filter((other) => other.answer !== answer);
          resolve(agreed);
        };
        open.value = [...open.value, { ...question, quoted, answer }];
      }),
    declineAll() {
      for (const { answer } of open.value) answer(false);
    },
  };
}
