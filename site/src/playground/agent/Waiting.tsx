import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WaitingCall } from "#engine/playground";
import { messageOf } from "../../lib/words.ts";
import type { Controller } from "../model/controller.ts";
import { Button } from "../parts/Button.tsx";
import { Trouble } from "../parts/Problem.tsx";
import { Card } from "../parts/Sections.tsx";

interface AnswerProps {
  busy: boolean;
  answer(data: unknown): void;
}

function Decision({ busy, answer }: AnswerProps): JSX.Element {
  return (
    <div class="row">
      <Button look="primary" waiting={busy} onPress={() => answer({ approved: true })}>
        Approve
      </Button>
      <Button waiting={busy} onPress={() => answer({ approved: false })}>
        Decline
      </Button>
    </div>
  );
}

/** For a tool or workflow that has suspended itself, and wants data of its own shape. */
function ResumeData({ busy, answer }: AnswerProps): JSX.Element {
  const [text, setText] = useState("{}");
  const [notJson, setNotJson] = useState("");

  function resume(): void {
    try {
      answer(JSON.parse(text));
      setNotJson("");
    } catch (error) {
      setNotJson(`That is not JSON. ${messageOf(error)}`);
    }
  }

  return (
    <>
      <div class="row">
        <input
          class="field grow"
          aria-label="Resume data, as JSON"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button look="primary" waiting={busy} onPress={resume}>
          Resume
        </Button>
      </div>
      {notJson && <Trouble message={notJson} />}
    </>
  );
}

/** A tool call at which the agent has stopped, with the means to answer it. */
export function Waiting({
  controller,
  call,
}: {
  controller: Controller;
  call: WaitingCall;
}): JSX.Element {
  const { id, name, requiresApproval, details } = call;
  const Answer = requiresApproval ? Decision : ResumeData;
  return (
    <Card
      title={requiresApproval ? `Run ${name}?` : `${name} needs an answer`}
      look="warn pg-waiting"
    >
      <code class="pg-text">{JSON.stringify(details)}</code>
      <Answer
        busy={controller.busy.value}
        answer={(data) => void controller.act({ type: "answer", callId: id, data })}
      />
    </Card>
  );
}
