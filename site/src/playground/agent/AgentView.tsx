import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Sampling, ViewOutline } from "#engine/playground";
import type { Controller } from "../model/controller.ts";
import { Button } from "../parts/Button.tsx";
import { Samples, Submit } from "../parts/Form.tsx";
import { Problem, type ViewProps } from "../parts/Problem.tsx";
import { AgentSettings } from "./AgentSettings.tsx";
import { Conversation } from "./Conversation.tsx";

function Threads({ controller }: { controller: Controller }): JSX.Element | null {
  const { threads, threadId } = controller.state.value;
  if (!threads) return null;
  return (
    <div class="pg-threads" role="group" aria-label="Threads">
      <Button
        look="small"
        waiting={controller.busy.value}
        onPress={() => void controller.act({ type: "load", id: "" })}
      >
        New thread
      </Button>
      {threads.map(({ id, title }) => (
        <button
          key={id}
          class="button quiet small"
          title={title}
          aria-pressed={id === threadId}
          onClick={() => void controller.act({ type: "load", id })}
        >
          <span>{title}</span>
        </button>
      ))}
    </div>
  );
}

export function AgentView(props: ViewProps & { view: ViewOutline }): JSX.Element {
  const { controller, view } = props;
  const { samples = [] } = view;
  const { instructions } = controller.state.value;
  const busy = controller.busy.value;
  const [text, setText] = useState("");
  const [sampling, setSampling] = useState<Sampling>({});

  async function say(words: string): Promise<void> {
    if (busy) return;
    if (words === text) setText("");
    await controller.act({ type: "say", text: words, sampling });
    // A message that got no answer is put back, to be sent again.
    if (controller.problem.value) setText((typed) => typed || words);
  }

  return (
    <div class="pg-agent">
      <Threads controller={controller} />
      <div class="pg-chat">
        {instructions !== undefined && (
          <AgentSettings instructions={instructions} sampling={sampling} onChange={setSampling} />
        )}
        <Conversation {...props} />
        <Problem {...props} />
        <form
          class="pg-form"
          onSubmit={(event) => {
            event.preventDefault();
            void say(text);
          }}
        >
          <div class="row">
            <input
              class="field grow"
              aria-label="Message"
              placeholder="Type a message"
              autocomplete="off"
              value={text}
              onInput={(event) => {
                setText(event.currentTarget.value);
                controller.dismiss();
              }}
            />
            <Submit controller={controller} label="Send" />
          </div>
          <Samples
            verb="Say"
            labels={samples}
            waiting={busy}
            onPick={(index) => void say(samples[index] ?? "")}
          />
        </form>
      </div>
    </div>
  );
}
