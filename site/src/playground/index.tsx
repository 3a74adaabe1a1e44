import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ViewOutline } from "#engine/playground";
import type { PlaygroundProps } from "../workbench/playground-props.ts";
import { AgentView } from "./agent/AgentView.tsx";
import { createController } from "./model/controller.ts";
import { Button } from "./parts/Button.tsx";
import { Code } from "./parts/Code.tsx";
import { Form } from "./parts/Form.tsx";
import { Problem, type ViewProps } from "./parts/Problem.tsx";
import { Card, Sections } from "./parts/Sections.tsx";
import { StatusBar } from "./parts/StatusBar.tsx";
import { ignoreSecondClick, useKeptFocus } from "./parts/steady-input.ts";
import { Toolbar } from "./parts/Toolbar.tsx";
import { WorkflowView } from "./workflow/WorkflowView.tsx";
import "./styles/shell.css";
import "./styles/sections.css";
import "./styles/workflow.css";
import "./styles/agent.css";

function View(props: ViewProps & { view: ViewOutline }): JSX.Element {
  const { view, controller } = props;
  if (view.kind === "workflow") return <WorkflowView {...props} />;
  if (view.kind === "agent") return <AgentView {...props} />;
  return (
    <>
      <Form controller={controller}>
        {view.stoppable && (
          <Button waiting={!controller.busy.value} onPress={controller.abort}>
            Stop
          </Button>
        )}
      </Form>
      <Problem {...props} />
      <div class="pg-results" aria-live="polite" aria-busy={controller.busy.value}>
        <Sections controller={controller} />
      </div>
    </>
  );
}

export default function Playground(props: PlaygroundProps): JSX.Element {
  const [controller] = useState(() => createController(props));
  useLayoutEffect(() => {
    controller.reload();
    return controller.stop;
  }, [controller]);

  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  const { outline, idle, output } = controller;
  const view = outline.value?.views[controller.view.value];
  const shared = { controller, showLocation: props.showLocation };
  return (
    <div ref={root} class="pg" aria-busy={!idle.value} onClickCapture={ignoreSecondClick}>
      {view && <Toolbar controller={controller} />}
      <div key={controller.view.value} class="pg-body">
        {view ? <View view={view} {...shared} /> : <Problem {...shared} />}
        {!view && !idle.value && <p class="pg-hint">Loading your code…</p>}
        {output.value && (
          <Card title="Console">
            <Code text={output.value} />
          </Card>
        )}
      </div>
      <StatusBar controller={controller} root={root} />
    </div>
  );
}
