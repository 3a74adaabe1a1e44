import type { AnyWorkflow, WorkflowRunState } from "@mastra/core/workflows";
import type { WorkflowView } from "./declaration.ts";
import { showSections } from "./form-driver.ts";
import { type GraphNode, readGraph } from "./graph.ts";
import {
  type Action,
  type Driver,
  type Gate,
  idToShow,
  type ListedRun,
  type Show,
} from "./protocol.ts";
import {
  applyEvent,
  errorText,
  readStoredRun,
  rerunObstacle,
  type Run,
  stepsBefore,
  suspendedPath,
} from "./run.ts";

type MastraRun = Awaited<ReturnType<AnyWorkflow["createRun"]>>;

/** How to set a run going, and what is known of it beforehand. */
interface Move {
  from: Run;
  /** The question that this move answers. */
  gate?: Gate;
  go(run: MastraRun): Promise<unknown>;
}

export function createWorkflowDriver(view: WorkflowView, identity: () => string): Driver {
  let opened: { workflow: AnyWorkflow } | undefined;

  return async (action, show) => {
    const { workflow } = (opened ??= await view.open());
    const graph = readGraph(workflow.serializedStepGraph);
    const resourceId = identity() || undefined;
    show({ graph });

    const showRuns = async (): Promise<ListedRun[]> => {
      const runs = await listRuns(workflow, resourceId);
      show({ runs });
      return runs;
    };
    const showRun = async (run: Run | undefined): Promise<void> => {
      show({ run, gate: run && gateOf(view, graph, run) });
      await showSections((run && view.report?.(run)) ?? [], show);
    };
    const showStored = async (asked: string | undefined): Promise<void> => {
      const id = idToShow(await showRuns(), asked);
      await showRun(id ? await loadRun(workflow, id) : undefined);
    };
    if (action.type === "load") return showStored(action.id);

    let move: Move, run: Run;
    try {
      move = await planMove(view, workflow, graph, action);
      run = await follow(workflow, move, resourceId, show);
    } catch (error) {
      // The run did not move, perhaps because another tab has moved it. Storage knows.
      if ("runId" in action) await showStored(action.runId);
      else await showRuns().then(() => showRun(undefined));
      throw error;
    }
    await showRuns();
    await showRun(run);
    if (move.gate && move.gate.path === suspendedPath(graph, run)) {
      const reason = Object(run.steps[move.gate.path]?.suspendPayload)[
        view.resume?.reasonField ?? ""
      ];
      throw new Error(reason ? errorText(reason) : "The step suspended again, and gave no reason.");
    }
  };
}

async function listRuns(workflow: AnyWorkflow, resourceId?: string): Promise<ListedRun[]> {
  const { runs } = await workflow.listWorkflowRuns({ resourceId });
  return runs.flatMap(({ runId: id, snapshot }) => {
    const { status, context } = snapshot as WorkflowRunState;
    const waiting = status === "suspended" || status === "running";
    // Mastra stores a run before it checks the input, and one that it refuses stays pending.
    return status === "pending" ? [] : [{ id, waiting, input: context.input }];
  });
}

function gateOf(view: WorkflowView, graph: GraphNode[], run: Run): Gate | undefined {
  const path = suspendedPath(graph, run);
  if (!path) return undefined;
  // Mastra keeps its own bookkeeping in the payload of a nested step.
  const omitted = ["__workflow_meta", view.resume?.reasonField];
  const fields = Object.entries(run.steps[path]?.suspendPayload ?? {});
  const document = Object.fromEntries(fields.filter(([name]) => !omitted.includes(name)));
  return { runId: run.id, path, document };
}

async function loadRun(workflow: AnyWorkflow, id: string): Promise<Run> {
  const state = await workflow.getWorkflowRunById(id);
  if (state) return readStoredRun(state);
  throw new Error(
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
    const gate = gateOf(view, graph, stored);
    if (!gate) throw new Error("This run has already been answered, so nothing was done.");
    const choice = view.resume?.choices[action.choice];
    const resumeData = choice ? choice.resumeData(action.document, gate.document) : action.document;
    return {
      from: stored,
      gate,
      go: (run) => run.resume({ step: gate.path.split("."), resumeData, requestContext }),
    };
  }
  if (action.type === "rerun") {
    const obstacle = rerunObstacle(graph, stored, action.path);
    if (obstacle) throw new Error(obstacle);
    const earlier = stepsBefore(graph, action.path).map(({ path }) => path);
    return {
      from: reusing(stored, earlier),
      go: (run) => run.timeTravel({ step: action.path, requestContext }),
    };
  }
  if (stored.status !== "interrupted") {
    throw new Error("This run has already been continued, so nothing was done.");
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
  show({ run: live, gate: move.gate, sections: [] });

  const mastraRun = await workflow.createRun({ runId: id, resourceId });
  const unwatch = mastraRun.watch((event) => {
    const next = applyEvent(live, event);
    if (next !== live) show({ run: (live = next) });
  });
  try {
    await move.go(mastraRun);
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
