import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LiveService } from "../../../../src/harness/playground/declaration.ts";
import { checkChoice, originOf } from "../../../../src/harness/playground/live.ts";
import type { LiveChoice } from "../../../../src/harness/playground/protocol.ts";
import { Dialog } from "../../components/Dialog.tsx";
import { listOf, messageOf } from "../../lib/words.ts";
import type { Controller } from "../model/controller.ts";
import type { OpenQuestion } from "../model/questions.ts";
import { Button } from "./Button.tsx";

type Draft = LiveChoice & { on: boolean };

function ServiceFields(props: { draft: Draft; onChange(next: Draft): void }): JSX.Element {
  const { draft, onChange } = props;
  const { service, values, on } = draft;
  return (
    <div class="pg-card">
      <label class="pg-switch">
        <input type="checkbox" checked={on} onChange={() => onChange({ ...draft, on: !on })} />
        {service.title}
      </label>
      <p class="muted">{service.warning}</p>
      <div class="pg-fields" hidden={!on}>
        {service.settings.map(({ name, label, placeholder, secret }) => (
          <label class="pg-field long">
            <span>
              {label} <code>{name}</code>
            </span>
            <input
              class="field"
              type={secret ? "password" : "text"}
              autocomplete="off"
              spellcheck={false}
              placeholder={placeholder}
              value={values[name] ?? ""}
              onInput={({ currentTarget: { value } }) =>
                onChange({ ...draft, values: { ...values, [name]: value } })
              }
            />
          </label>
        ))}
      </div>
    </div>
  );
}

interface SettingsProps {
  services: LiveService[];
  controller: Controller;
  onClose(): void;
}

// Not a `form`, so that a browser is less inclined to offer to save the key.
function Settings({ services, controller, onClose }: SettingsProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const [drafts, setDrafts] = useState<Draft[]>(() =>
    services.map((service) => {
      const chosen = controller.live.value.find((one) => one.service.title === service.title);
      return { service, values: chosen?.values ?? {}, on: Boolean(chosen) };
    }),
  );

  function apply(choices: LiveChoice[]): void {
    try {
      choices.forEach(checkChoice);
      controller.setLive(choices);
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <Dialog title="Use real services" onClose={onClose}>
      <p>
        A key stays in this tab's memory, and is gone when you reload or close it. Your code gets a
        placeholder, which is swapped for the key as each request leaves. In this page, these
        settings take the place of <code>.env</code>.
      </p>
      {drafts.map((draft, index) => (
        <ServiceFields
          draft={draft}
          onChange={(next) => {
            setDrafts(drafts.with(index, next));
            setProblem("");
          }}
        />
      ))}
      {problem && (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      )}
      <div class="row">
        <Button look="primary" onPress={() => apply(drafts.filter(({ on }) => on))}>
          Apply
        </Button>
        {controller.live.value.length > 0 && (
          <Button onPress={() => apply([])}>Go offline and forget keys</Button>
        )}
      </div>
    </Dialog>
  );
}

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

/** Says what is real and what is not, and lets the learner change that. */
export function Live({ controller }: { controller: Controller }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const declared = controller.outline.value?.live;
  if (!declared) return null;
  const { services, offlineNote } = declared;
  const choices = controller.live.value;
  const hosts = choices.map((choice) => new URL(originOf(choice)).host);
  const noteApplies = !choices.some(({ service }) => service.title === services[0]?.title);
  const question = controller.question.value;
  return (
    <div class="pg-live">
      <span class={hosts.length ? "chip warn" : "chip"}>
        {hosts.length ? `Live: ${listOf(hosts)}` : "Offline"}
      </span>
      {noteApplies && <span class="muted">{offlineNote}</span>}
      <Button
        look="quiet small pg-go-live"
        waiting={controller.busy.value}
        onPress={() => setOpen(true)}
      >
        {hosts.length ? "Live settings" : "Go live"}
      </Button>
      {open && (
        <Settings services={services} controller={controller} onClose={() => setOpen(false)} />
      )}
      {question && <Confirm question={question} />}
    </div>
  );
}
