import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type GraphNode, listSteps } from "../../../../src/harness/playground/graph.ts";
import type { ViewOutline } from "../../../../src/harness/playground/protocol.ts";
import { rerunObstacle, type Run, suspendedPath } from "../../../../src/harness/playground/run.ts";
import { Icon } from "../../components/Icon.tsx";
import type { Controller } from "../model/controller.ts";
import { Button } from "../parts/Button.tsx";
import { Form } from "../parts/Form.tsx";
import { toneOf } from "../parts/format.ts";
import { Problem, Trouble, type ViewProps } from "../parts/Problem.tsx";
import { Sections } from "../parts/Sections.tsx";
import { Graph } from "./Graph.tsx";
import { ResumeForm } from "./ResumeForm.tsx";
import { StepDetails } from "./StepDetails.tsx";

interface RunProps {
  controller: Controller;
  graph: GraphNode[];
  run: Run;
}

function RunBar({ controller, run }: RunProps): JSX.Element {
  const { runs = [] } = controller.state.value;
  const listed = runs.includes(run.id) ? runs : [run.id, ...runs];
  return (
    <div class="row pg-run">
      <select
        class="field"
        aria-label="Stored runs"
        value={run.id}
        disabled={controller.busy.value}
        onChange={(event) => void controller.act({ type: "load", id: event.currentTarget.value })}
      >
        {listed.map((id) => (
          <option key={id} value={id}>
            {id}
          </option>
        ))}
      </select>
      <span class={`chip ${toneOf(run.status)}`} aria-live="polite" data-run-status>
        {run.status}
      </span>
    </div>
  );
}

function Rerun({ controller, graph, run, path }: RunProps & { path: string }): JSX.Element {
  const obstacle = run.status === "running" ? undefined : rerunObstacle(graph, run, path);
  return (
    <div class="row">
      <Button
        look="small"
        waiting={controller.busy.value || Boolean(obstacle)}
        onPress={() => void controller.act({ type: "rerun", runId: run.id, path })}
      >
        <Icon name="play" /> Re-run from here
      </Button>
      {obstacle && <p class="muted">{obstacle}</p>}
    </div>
  );
}

function Gate({
  controller,
  graph,
  run,
  view,
}: RunProps & { view: ViewOutline }): JSX.Element | null {
  const gate = suspendedPath(graph, run);
  if (!gate) return null;
  // Mastra keeps its own bookkeeping in the payload of a nested step.
  const { __workflow_meta, ...payload } = Object(run.steps[gate]?.suspendPayload);
  const document = JSON.stringify(payload, null, 2);
  return (
    <ResumeForm
      key={run.id + document}
      {...{ controller, document }}
      runId={run.id}
      resume={view.resume}
    />
  );
}

/** Why a run stopped short. It stands above the graph, which may be taller than the panel. */
function Halt({ graph, run }: RunProps): JSX.Element | null {
  if (run.status === "interrupted") {
    return (
      <p class="notice warn" role="alert">
        <strong>The worker died.</strong> Its memory is gone, and the graph shows all that storage
        knows of the run.
      </p>
    );
  }
  if (!run.error) return null;
  const failed = listSteps(graph).findLast(({ path }) => run.steps[path]?.status === "failed");
  return <Trouble title={failed ? `Failed at ${failed.label}` : "Failed"} message={run.error} />;
}

/** One button for both, so that the keyboard keeps its place. */
function CrashOrContinue({ controller, run }: RunProps): JSX.Element | null {
  if (run.status === "interrupted") {
    const resume = (): void => void controller.act({ type: "continue", runId: run.id });
    return (
      <Button look="pg-continue" waiting={controller.busy.value} onPress={resume}>
        <Icon name="next" /> Continue from storage
      </Button>
    );
  }
  if (run.status !== "running") return null;
  // Until a step has started, storage has nothing to continue from.
  const early = Object.keys(run.steps).length === 0 || controller.doing.value === "load";
  return (
    <Button look="pg-crash" waiting={early} onPress={controller.crash}>
      <Icon name="warning" /> Crash now
    </Button>
  );
}

export function WorkflowView(props: ViewProps & { view: ViewOutline }): JSX.Element {
  const { controller, view } = props;
  const { graph, run } = controller.state.value;
  const [selected, setSelected] = useState<string>();
  const node = graph && listSteps(graph).find(({ path }) => path === selected);
  const current = graph && run && { controller, graph, run };

  return (
    <>
      {view.form && (
        <Form form={view.form} controller={controller}>
          {view.crashable && current && <CrashOrContinue {...current} />}
        </Form>
      )}
      <Problem {...props} />
      {current && <Halt {...current} />}
      {graph && (
        <div class="pg-workflow">
          <div class="pg-canvas" role="group" aria-label="Workflow graph">
            {current && <RunBar {...current} />}
            <Graph nodes={graph} run={run} selected={selected} onSelect={setSelected} />
          </div>
          <div class="pg-side">
            {node && (
              <StepDetails node={node} step={run?.steps[node.path]}>
                {current && <Rerun {...current} path={node.path} />}
              </StepDetails>
            )}
            {current && <Gate {...current} view={view} />}
            <Sections controller={controller} />
            {!node && (
              <p class="pg-hint">
                This graph is read from your workflow. Pick a step to see its input and output.
              </p>
            )}
          </div>
        </div>
      )}
    </>
  );
}
