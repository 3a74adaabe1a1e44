import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { messageOf } from "../../lib/words.ts";
import { Button } from "../parts/Button.tsx";
import { movesFor, replyOf } from "./drafts.ts";
import type { Turn } from "./turns.ts";

export function ReplyForm({ turn, onStop }: { turn: Turn; onStop(): void }): JSX.Element {
  const { request } = turn;
  const moves = movesFor(request);
  const mustCall = !["auto", "none"].includes(String(request.toolChoice));
  const [chosen, setChosen] = useState(mustCall ? 1 : 0);
  // Each move has its own draft, so that looking at another loses nothing.
  const [drafts, setDrafts] = useState(moves.map(({ blank }) => blank));
  const [problem, setProblem] = useState("");
  const id = useId();
  const move = moves[chosen]!;
  const isJson = move.blank !== "";

  function send(event: Event): void {
    event.preventDefault();
    try {
      turn.answer(replyOf(move, drafts[chosen] ?? "", request));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <form
      class="turn-reply"
      onSubmit={send}
      onInput={() => setProblem("")}
      onKeyDown={(event) => {
        if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) send(event);
      }}
    >
      {moves.length > 1 && (
        <div class="turn-moves" role="radiogroup" aria-label="Answer with">
          {moves.map(({ label }, index) => (
            <label>
              <input
                type="radio"
                name={id}
                checked={index === chosen}
                onChange={() => setChosen(index)}
              />
              {label}
            </label>
          ))}
        </div>
      )}
      <label class="eyebrow" for={id}>
        {move.tool ? "Arguments" : "Your reply"}
      </label>
      <textarea
        id={id}
        class={isJson ? "field json" : "field"}
        rows={5}
        // Without a spelling check, a phone leaves quotation marks straight.
        spellcheck={!isJson}
        autocapitalize={isJson ? "off" : "sentences"}
        value={drafts[chosen]}
        onInput={(event) => setDrafts(drafts.with(chosen, event.currentTarget.value))}
      />
      {problem && (
        <p class="notice bad" role="alert">
          {problem}
        </p>
      )}
      <div class="row">
        <button class="button primary">Answer</button>
        <Button onPress={onStop}>Stop the run</Button>
      </div>
    </form>
  );
}
