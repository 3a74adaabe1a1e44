import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type GraphNode,
  listSteps,
  rerunObstacle,
  type Run,
  type ViewOutline,
} from "#engine/playground";
import { Icon } from "../../components/Icon.tsx";
import type { Controller } from "../model/controller.ts";
import { Button } from "../parts/Button.tsx";
import { Form } from "../parts/Form.tsx";
import { editedSince, LineLink, Problem, Trouble, type ViewProps } from "../parts/Problem.tsx";
import { Sections } from "../parts/Sections.tsx";
import { Graph } from "./Graph.tsx";
import { ResumeForm } from "./ResumeForm.tsx";
import { RunBar } from "./RunBar.tsx";
import { StepDetails } from "./StepDetails.tsx";

interface RunProps {
  controller: Controller;
  graph: GraphNode[];
  run: Run;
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

/** Why a run stopped short. It stands above the graph, which may be taller than the panel. */
function Halt({ controller, graph, run, showLocation }: RunProps & ViewProps): JSX.Element | null {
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
  const title = failed ? `Failed at ${failed.label}` : "Failed";
  const outdated = controller.recalled.value
    ? "This is an earlier run, from storage. Start a new one to try your code as it is now."
    : controller.edited.value
      ? editedSince
      : undefined;
  return (
    <Trouble title={title} message={run.error} outdated={outdated}>
      <LineLink location={run.errorAt} showLocation={showLocation} />
    </Trouble>
  );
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
  const { graph, run, gate } = controller.state.value;
  const [selected, setSelected] = useState<string>();
  const node = graph && listSteps(graph).find(({ path }) => path === selected);
  const current = graph && run && { controller, graph, run };
  // That problem is shown beside the answer.
  const answerRefused = gate && controller.problem.value?.during === "resume";

  return (
    <>
      <Form controller={controller}>
        {view.crashable && current && <CrashOrContinue {...current} />}
      </Form>
      {!answerRefused && <Problem {...props} />}
      {current && <Halt {...current} showLocation={props.showLocation} />}
      {graph && (
        <div class="pg-workflow">
          <div class="pg-canvas" role="group" aria-label="Workflow graph">
            {current && <RunBar controller={controller} run={current.run} />}
            <Graph nodes={graph} run={run} selected={selected} onSelect={setSelected} />
          </div>
          <div class="pg-side">
            {node && (
              <StepDetails node={node} step={run?.steps[node.path]}>
                {current && <Rerun {...current} path={node.path} />}
              </StepDetails>
            )}
            {gate && (
              <ResumeForm
                key={gate.runId + gate.path}
                {...props}
                gate={gate}
                resume={view.resume}
              />
            )}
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
