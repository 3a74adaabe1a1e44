import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ModelSource } from "#engine/models";
import { roomCookie, sharedModelSettings } from "#engine/room";
import { messageOf } from "../../lib/words.ts";
import { lastCode, sharedModel } from "../../room/shared-model.ts";
import type { Way, WayProps } from "./way.ts";

function ForWorkspace({ source, code }: { source: ModelSource; code: string }): JSX.Element {
  return (
    <details>
      <summary>Use it in your own editor</summary>
      <p>
        Put this in your workspace's <code>.env</code>:
      </p>
      <pre class="pg-text">
        {sharedModelSettings(source.address, code, source.models).join("\n")}
      </pre>
    </details>
  );
}

function SetUp({ source, offer }: WayProps): JSX.Element {
  const [code, setCode] = useState(lastCode);
  const [trouble, setTrouble] = useState("");
  const [asking, setAsking] = useState(false);
  const tries = useRef(0);

  async function connect(): Promise<void> {
    const turn = ++tries.current;
    offer(undefined);
    setTrouble("");
    setAsking(true);
    const answer = await sharedModel(code).catch(messageOf);
    if (turn !== tries.current) return;
    setAsking(false);
    if (typeof answer === "string") setTrouble(answer);
    else offer(answer);
  }

  // Even a source that is in use is asked again: the server may have restarted with a new code.
  useEffect(() => {
    if (code) void connect();
    return () => void tries.current++;
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    void connect();
  }

  return (
    <>
      <form class="pg-fields" onSubmit={submit}>
        <label class="pg-field long">
          <span>The room's code, from your instructor</span>
          <input
            class="field"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </label>
        <button class="button">Connect</button>
      </form>
      <div aria-live="polite">
        {asking && <p class="muted">Asking the room…</p>}
        {trouble && <p class="notice warn">{trouble}</p>}
        {source && (
          <p>
            The room shares <strong>{source.models.join(", ")}</strong>.
          </p>
        )}
      </div>
      {source && <ForWorkspace source={source} code={lastCode()} />}
    </>
  );
}

export const fromTheRoom: Way = {
  title: "From the room",
  summary:
    "Your prompts go through your instructor's laptop to their model. The board shows how much you use, and not what you write.",
  isListed: () => document.cookie.includes(roomCookie(location.port, "room-model")),
  SetUp,
  notReady: "Give the room's code, and press Connect.",
};
