import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Gate, ViewOutline } from "#engine/playground";
import { messageOf } from "../../lib/words.ts";
import { Button } from "../parts/Button.tsx";
import { Problem, Trouble, type ViewProps } from "../parts/Problem.tsx";
import { Card } from "../parts/Sections.tsx";

interface Props extends ViewProps {
  gate: Gate;
  resume: ViewOutline["resume"];
}

const plainResume = { label: "Resume data", choices: ["Resume"] };
const refused = "Refused. The run is still waiting.";

export function ResumeForm(props: Props): JSX.Element {
  const { controller, showLocation, gate, resume = plainResume } = props;
  const asked = JSON.stringify(gate.document, null, 2);
  // Only the learner changes this text, so a second press answers what the first did.
  const [text, setText] = useState(asked);
  const [notJson, setNotJson] = useState("");
  const [justAsked] = useState(!controller.recalled.value);
  const id = useId();

  function edit(next: string): void {
    setText(next);
    setNotJson("");
    controller.dismiss();
  }

  function answer(choice: number): void {
    try {
      const document: unknown = JSON.parse(text);
      void controller.act({ type: "resume", runId: gate.runId, choice, document });
    } catch (error) {
      setNotJson(`That is not JSON. ${messageOf(error)}`);
    }
  }

  const busy = controller.busy.value;
  return (
    <Card title="Waiting for an answer" look="warn" urgent={justAsked}>
      <div class="pg-field code">
        <label for={id}>{resume.label}</label>
        <textarea
          id={id}
          class="field"
          rows={Math.min(text.split("\n").length + 2, 16)}
          spellcheck={false}
          value={text}
          onInput={(event) => edit(event.currentTarget.value)}
        />
      </div>
      <div class="row">
        {resume.choices.map((label, choice) => (
          <Button
            look={choice === 0 ? "primary" : ""}
            waiting={busy}
            onPress={() => answer(choice)}
          >
            {label}
          </Button>
        ))}
        {text !== asked && (
          <Button look="quiet" waiting={busy} onPress={() => edit(asked)}>
            Show what the run asks
          </Button>
        )}
      </div>
      {notJson && <Trouble title={refused} message={notJson} />}
      {controller.problem.value?.during === "resume" && (
        <Problem controller={controller} showLocation={showLocation} title={refused} />
      )}
    </Card>
  );
}
