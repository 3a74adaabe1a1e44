import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Sampling, ViewOutline } from "../../../../src/harness/playground/protocol.ts";
import type { Controller } from "../model/controller.ts";
import { Button } from "../parts/Button.tsx";
import { Samples, Submit } from "../parts/Form.tsx";
import { Problem, type ViewProps } from "../parts/Problem.tsx";
import { AgentSettings } from "./AgentSettings.tsx";
import { Message } from "./Message.tsx";

function Threads({ controller }: { controller: Controller }): JSX.Element | null {
  const { threads, threadId } = controller.state.value;
  if (!threads) return null;
  return (
    <div class="pg-threads" role="group" aria-label="Threads">
      <Button
        look="small"
        waiting={controller.busy.value}
        onPress={() => controller.act({ type: "load", id: "" })}
      >
        New thread
      </Button>
      {threads.map(({ id, title }) => (
        <button
          key={id}
          class="button quiet small"
          title={title}
          aria-pressed={id === threadId}
          onClick={() => controller.act({ type: "load", id })}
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
  const { messages = [], instructions, threads } = controller.state.value;
  const busy = controller.busy.value;
  const [text, setText] = useState("");
  const [sampling, setSampling] = useState<Sampling>({});
  const end = useRef<HTMLFormElement>(null);

  const lastParts = messages.at(-1)?.parts.length;
  const spoke = useRef(false);
  useEffect(() => {
    if (spoke.current) end.current?.scrollIntoView({ block: "nearest" });
  }, [messages.length, lastParts, busy]);

  function say(words: string): void {
    if (busy || words.trim() === "") return;
    spoke.current = true;
    controller.act({ type: "say", text: words, sampling });
    setText("");
  }

  return (
    <div class="pg-agent">
      <Threads controller={controller} />
      <div class="pg-chat">
        {instructions !== undefined && (
          <AgentSettings instructions={instructions} sampling={sampling} onChange={setSampling} />
        )}
        <div class="pg-messages" role="log" aria-label="Conversation" aria-busy={busy}>
          {messages.map((message) => (
            <Message message={message} />
          ))}
        </div>
        {instructions !== undefined && !threads && (
          <p class="pg-hint">This agent has no memory: it sees each message alone.</p>
        )}
        <Problem {...props} />
        <form
          ref={end}
          class="pg-form"
          onSubmit={(event) => {
            event.preventDefault();
            say(text);
          }}
        >
          <div class="row">
            <input
              class="field grow"
              aria-label="Message"
              placeholder="Type a message"
              autocomplete="off"
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
            <Submit controller={controller} label="Send" />
          </div>
          <Samples labels={samples} waiting={busy} onPick={(index) => say(samples[index] ?? "")} />
        </form>
      </div>
    </div>
  );
}
