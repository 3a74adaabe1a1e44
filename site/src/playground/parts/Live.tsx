import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { originOf } from "#engine/playground";
import { Dialog } from "../../components/Dialog.tsx";
import { loadCode } from "../../lib/loading.ts";
import { listOf } from "../../lib/words.ts";
import { Lazy } from "../../workbench/Lazy.tsx";
import type { Controller } from "../model/controller.ts";
import type { OpenQuestion } from "../model/questions.ts";
import type { Choice } from "../model/sources.ts";
import { Button } from "./Button.tsx";

function Confirm({ question }: { question: OpenQuestion }): JSX.Element {
  const { title, text, quoted, agree, answer } = question;
  return (
    <Dialog title={title} onClose={() => answer(false)}>
      <p>{text}</p>
      {quoted.map((line) => (
        <p class="notice pg-text">{line}</p>
      ))}
      <div class="row">
        <Button look="primary" onPress={() => answer(true)}>
          {agree}
        </Button>
        <Button onPress={() => answer(false)}>Cancel</Button>
      </div>
    </Dialog>
  );
}

function nameOf(choice: Choice): string {
  if (!choice.picked) return new URL(originOf(choice)).host;
  const { source, model } = choice.picked;
  return `${model} (${source.name})`;
}

/** Says what is real and what is not, and lets the learner change that. */
export function Live({ controller }: { controller: Controller }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const declared = controller.outline.value?.live;
  if (!declared) return null;
  const { services, offlineNote } = declared;
  const choices = controller.live.value;
  const names = choices.map(nameOf);
  const noteApplies = !choices.some(({ service }) => service.title === services[0]?.title);
  const question = controller.question.value;

  function apply(next: Choice[]): void {
    controller.setLive(next);
    setOpen(false);
  }

  return (
    <div class="pg-live">
      <span class={names.length ? "chip warn" : "chip"}>
        {names.length ? `Live: ${listOf(names)}` : "Offline"}
      </span>
      {noteApplies && <span class="muted">{offlineNote}</span>}
      <Button
        look="quiet small pg-go-live"
        waiting={controller.busy.value}
        onPress={() => setOpen(true)}
      >
        {names.length ? "Live settings" : "Go live"}
      </Button>
      {open && (
        <Dialog title="Choose a model" onClose={() => setOpen(false)}>
          <Lazy load={() => loadCode("The picker", () => import("../picker/Picker.tsx"))}>
            {({ Picker }) => <Picker {...declared} current={choices} onApply={apply} />}
          </Lazy>
        </Dialog>
      )}
      {question && <Confirm question={question} />}
    </div>
  );
}
