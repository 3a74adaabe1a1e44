import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ViewOutline } from "../../../src/harness/playground/protocol.ts";
import type { PlaygroundProps } from "../workbench/playground-props.ts";
import { AgentView } from "./agent/AgentView.tsx";
import { type Controller, createController } from "./model/controller.ts";
import { Button } from "./parts/Button.tsx";
import { Code } from "./parts/Code.tsx";
import { Form } from "./parts/Form.tsx";
import { Live } from "./parts/Live.tsx";
import { Problem, type ViewProps } from "./parts/Problem.tsx";
import { Card, Sections } from "./parts/Sections.tsx";
import { WorkflowView } from "./workflow/WorkflowView.tsx";
import "./styles/shell.css";
import "./styles/sections.css";
import "./styles/workflow.css";
import "./styles/agent.css";

function Toolbar({ controller }: { controller: Controller }): JSX.Element {
  const { views = [], identities } = controller.outline.value ?? {};
  const open = controller.view.value;
  return (
    <div class="pg-toolbar">
      {views.length > 1 && (
        <div class="pg-views" role="group" aria-label="Views">
          {views.map(({ title }, index) => (
            <button aria-pressed={index === open} onClick={() => controller.showView(index)}>
              {title}
            </button>
          ))}
        </div>
      )}
      <p class="muted">{views[open]?.intro}</p>
      {identities && (
        <label class="pg-identity">
          Signed in as
          <select
            class="field"
            disabled={controller.busy.value}
            onChange={(event) => controller.signIn(event.currentTarget.value)}
          >
            {identities.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

function View(props: ViewProps & { view: ViewOutline }): JSX.Element {
  const { view, controller } = props;
  if (view.kind === "workflow") return <WorkflowView {...props} />;
  if (view.kind === "agent") return <AgentView {...props} />;
  return (
    <>
      {view.form && <Form form={view.form} controller={controller} />}
      <Problem {...props} />
      <div class="pg-results" aria-live="polite" aria-busy={controller.busy.value}>
        <Sections controller={controller} />
      </div>
    </>
  );
}

export default function Playground(props: PlaygroundProps): JSX.Element {
  const [controller] = useState(() => createController(props));
  useEffect(() => {
    controller.reload();
    return controller.stop;
  }, [controller]);

  const { outline, doing, edited, output } = controller;
  const view = outline.value?.views[controller.view.value];
  const shared = { controller, showLocation: props.showLocation };
  return (
    <div class="pg" data-doing={doing.value ?? "nothing"}>
      {view ? (
        <>
          <Toolbar controller={controller} />
          <Live controller={controller} />
          <View key={controller.view.value} view={view} {...shared} />
        </>
      ) : (
        <Problem {...shared} />
      )}
      {!view && doing.value && <p class="pg-hint">Loading your code…</p>}
      {output.value && (
        <Card title="Console">
          <Code text={output.value} />
        </Card>
      )}
      <div class="row pg-footer">
        <span class="muted grow">
          {edited.value
            ? "Your edits are used from the next run on."
            : "This is your current code."}
        </span>
        <Button look="quiet small" waiting={controller.busy.value} onPress={controller.reload}>
          Refresh
        </Button>
        <Button look="quiet small" onPress={() => void controller.clear()}>
          Clear stored data
        </Button>
      </div>
    </div>
  );
}
