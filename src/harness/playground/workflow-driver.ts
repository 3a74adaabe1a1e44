import type { AnyWorkflow } from "@mastra/core/workflows";
import { UserError } from "../../course/user-error.ts";
import type { WorkflowView } from "./declaration.ts";
import { showSections } from "./form-driver.ts";
import { type GraphNode, readGraph } from "./graph.ts";
import type { Action, Driver, Show } from "./protocol.ts";
import {
  applyEvent,
  readStoredRun,
  rerunObstacle,
  type Run,
  stepsBefore,
  suspendedPath,
} from "./run.ts";

type MastraRun = Awaited<ReturnType<AnyWorkflow["createRun"]>>;

const runsListed = 12;

/** How to set a run going, and what is known of it beforehand. */
interface Move {
  from: Run;
  go(run: MastraRun): Promise<unknown>;
}

export function createWorkflowDriver(view: WorkflowView, identity: () => string): Driver {
  let opened: { workflow: AnyWorkflow } | undefined;

  return async (action, show) => {
    const { workflow } = (opened ??= await view.open());
    const graph = readGraph(workflow.serializedStepGraph);
    const resourceId = identity() || undefined;
    show({ graph });

    const listRuns = async (): Promise<string | undefined> => {
      const { runs } = await workflow.listWorkflowRuns({
        resourceId,
        page: 0,
        perPage: runsListed,
      });
      show({ runs: runs.map(({ runId }) => runId) });
      return runs[0]?.runId;
    };

    let run: Run | undefined;
    if (action.type === "load") {
      const latest = await listRuns();
      const id = action.id ?? latest;
      run = id ? await loadRun(workflow, id) : undefined;
    } else {
      const move = await planMove(view, workflow, graph, action);
      run = await follow(workflow, move, resourceId, show).finally(listRuns);
    }
    show({ run });
    await showSections((run && view.report?.(run)) ?? [], show);
  };
}

async function loadRun(workflow: AnyWorkflow, id: string): Promise<Run> {
  const state = await workflow.getWorkflowRunById(id);
  if (state) return readStoredRun(state);
  throw new UserError(
    "Storage has no record of this run. Is the workflow registered in a Mastra with storage?",
  );
}

async function planMove(
  view: WorkflowView,
  workflow: AnyWorkflow,
  graph: GraphNode[],
  action: Action,
): Promise<Move> {
  const requestContext = view.requestContext?.();
  if (action.type === "submit") {
    const id = `run-${crypto.randomUUID().slice(0, 8)}`;
    view.beforeMove?.(id);
    const inputData = await view.input(action.values);
    return {
      from: { id, status: "running", input: inputData, steps: {} },
      go: (run) => run.start({ inputData, requestContext }),
    };
  }
  if (!("runId" in action)) throw new Error(`A workflow view cannot "${action.type}".`);
  const stored = await loadRun(workflow, action.runId);
  view.beforeMove?.(stored.id);

  if (action.type === "resume") {
    const step = suspendedPath(graph, stored);
    if (!step) throw new UserError("This run is no longer waiting for an answer.");
    const choice = view.resume?.choices[action.choice];
    const resumeData = choice ? choice.resumeData(action.document) : action.document;
    return {
      from: stored,
      go: (run) => run.resume({ step: step.split("."), resumeData, requestContext }),
    };
  }
  if (action.type === "rerun") {
    const obstacle = rerunObstacle(graph, stored, action.path);
    if (obstacle) throw new UserError(obstacle);
    const earlier = stepsBefore(graph, action.path).map(({ path }) => path);
    return {
      from: reusing(stored, earlier),
      go: (run) => run.timeTravel({ step: action.path, requestContext }),
    };
  }
  const finished = Object.keys(stored.steps).filter(
    (path) => stored.steps[path]?.status === "success",
  );
  return { from: reusing(stored, finished), go: async () => view.recover?.(stored.id) };
}

function reusing(run: Run, paths: string[]): Run {
  const kept = Object.entries(run.steps).filter(([path]) => paths.includes(path));
  const steps = kept.map(([path, step]) => [path, { ...step, reused: true }]);
  return { ...run, steps: Object.fromEntries(steps) };
}

/** Shows a run as it moves, and resolves to what storage holds once it stops. */
async function follow(
  workflow: AnyWorkflow,
  move: Move,
  resourceId: string | undefined,
  show: Show,
): Promise<Run> {
  const { id, input, steps } = move.from;
  let live: Run = { id, input, steps, status: "running" };
  show({ run: live, sections: [] });

  const mastraRun = await workflow.createRun({ runId: id, resourceId });
  const unwatch = mastraRun.watch((event) => {
    const next = applyEvent(live, event);
    if (next !== live) show({ run: (live = next) });
  });
  try {
    await move.go(mastraRun);
  } catch (error) {
    // Mastra refused to move, so the page goes back to what is stored.
    const stored = await loadRun(workflow, id);
    show({ run: stored.status === "pending" ? undefined : stored });
    throw error;
  } finally {
    unwatch();
  }

  const run = await loadRun(workflow, id);
  for (const [path, step] of Object.entries(run.steps)) {
    const seen = live.steps[path];
    run.steps[path] = { ...step, reused: seen?.reused, progress: seen?.progress };
  }
  return run;
}
