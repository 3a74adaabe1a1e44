import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { ViewOutline } from "../../../../src/harness/playground/protocol.ts";
import { messageOf } from "../../lib/words.ts";
import type { Controller } from "../model/controller.ts";
import { Button } from "../parts/Button.tsx";
import { Card } from "../parts/Sections.tsx";

interface Props {
  controller: Controller;
  runId: string;
  /** What the step suspended with, as JSON. */
  document: string;
  resume: ViewOutline["resume"];
}

const plainResume = { label: "Resume data", choices: ["Resume"] };

export function ResumeForm(props: Props): JSX.Element {
  const { controller, runId, resume = plainResume } = props;
  const [text, setText] = useState(props.document);
  const [problem, setProblem] = useState("");
  const id = useId();

  function answer(choice: number): void {
    try {
      void controller.act({ type: "resume", runId, choice, document: JSON.parse(text) });
    } catch (error) {
      setProblem(`That is not JSON. ${messageOf(error)}`);
    }
  }

  return (
    <Card title="Waiting for an answer" look="warn">
      <div class="pg-field code">
        <label for={id}>{resume.label}</label>
        <textarea
          id={id}
          class="field"
          rows={Math.min(text.split("\n").length + 2, 16)}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      {problem && <p role="alert">{problem}</p>}
      <div class="row">
        {resume.choices.map((label, choice) => (
          <Button
            look={choice === 0 ? "primary" : ""}
            waiting={controller.busy.value}
            onPress={() => answer(choice)}
          >
            {label}
          </Button>
        ))}
      </div>
    </Card>
  );
}
