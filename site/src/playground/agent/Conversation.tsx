import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ViewProps } from "../parts/Problem.tsx";
import { Message } from "./Message.tsx";
import { Waiting } from "./Waiting.tsx";

/** The messages. It follows a reply as that grows, until the reader scrolls back or opens a tool. */
export function Conversation({ controller, showLocation }: ViewProps): JSX.Element {
  const { messages = [], instructions, threads, threadId, waiting = [] } = controller.state.value;
  const replying = controller.doing.value === "say" || controller.doing.value === "answer";
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const follow = (): void =>
    void (following.current && log.current?.scrollTo(0, log.current.scrollHeight));
  const letGo = (): void => void (following.current = false);

  useLayoutEffect(
    () => void (following.current = true),
    [threadId, messages.length, waiting.length],
  );
  useLayoutEffect(follow);

  const emptyNote = threads
    ? "Nothing has been said in this thread yet."
    : "This agent has no memory: it sees each message alone.";
  return (
    <div
      ref={log}
      class="pg-messages"
      role="log"
      aria-label="Conversation"
      aria-busy={replying}
      tabIndex={0}
      onLoadCapture={follow}
      onWheel={letGo}
      onPointerDown={letGo}
      onKeyDown={letGo}
    >
      {messages.map((message, index) => (
        <Message
          key={`${threadId}:${index}`}
          message={message}
          showLocation={showLocation}
          growing={replying && index === messages.length - 1}
        />
      ))}
      {waiting.map((call) => (
        <Waiting key={call.id} controller={controller} call={call} />
      ))}
      {instructions !== undefined && messages.length === 0 && <p class="pg-hint">{emptyNote}</p>}
    </div>
  );
}
