import type { WorkflowState, WorkflowStreamEvent } from "@mastra/core/workflows";
import type { SourceLocation } from "../report.ts";
import { type GraphNode, listSteps } from "./graph.ts";

export interface StepState {
  status: string;
  payload?: unknown;
  output?: unknown;
  error?: unknown;
  suspendPayload?: unknown;
  resumePayload?: unknown;
  startedAt?: number;
  resumedAt?: number;
  suspendedAt?: number;
  endedAt?: number;
  metadata?: { iterationCount?: number };
  /** How far a foreach has got. */
  progress?: { done: number; total: number };
  /** Its result was read from storage, and it did not run this time. */
  reused?: boolean;
}

export interface Run {
  id: string;
  /** Mastra's status, or "interrupted" for a stored run that nothing is executing. */
  status: string;
  input?: unknown;
  result?: unknown;
  error?: string;
  errorAt?: SourceLocation;
  /** By path in the graph. */
  steps: Record<string, StepState>;
}

/** Errors come out of a run as plain objects or text, and not as `Error`s. */
export function errorText(error: unknown): string {
  if (typeof error === "string") return error;
  const message = (error as { message?: unknown } | null | undefined)?.message;
  return typeof message === "string" ? message : String(JSON.stringify(error));
}

export function readStoredRun(state: WorkflowState): Run {
  const interrupted = (status: string): string => (status === "running" ? "interrupted" : status);
  const steps = Object.entries(state.steps ?? {}).flatMap(([path, results]) => {
    const step = [results].flat().at(-1);
    // A workflow inside a foreach is stored as "name[2].step". The graph shows the last item.
    const graphPath = path.replace(/\[\d+\]/g, "");
    return step ? [[graphPath, { ...step, status: interrupted(step.status) }]] : [];
  });
  return {
    id: state.runId,
    status: interrupted(state.status),
    input: state.payload,
    result: state.result,
    error: state.error && errorText(state.error),
    steps: Object.fromEntries(steps),
  };
}

export function applyEvent(run: Run, event: WorkflowStreamEvent): Run {
  const withStep = (id: string, step: StepState): Run => ({
    ...run,
    steps: { ...run.steps, [id]: step },
  });
  switch (event.type) {
    case "workflow-step-start":
      return withStep(event.payload.id, event.payload);
    case "workflow-step-result":
    case "workflow-step-suspended":
    case "workflow-step-waiting":
      return withStep(event.payload.id, { ...run.steps[event.payload.id], ...event.payload });
    case "workflow-step-progress": {
      const { id, completedCount: done, totalCount: total } = event.payload;
      return withStep(id, { status: "running", ...run.steps[id], progress: { done, total } });
    }
    default:
      return run;
  }
}

/** The suspended step itself, and not a nested workflow that is waiting for it. */
export function suspendedPath(graph: GraphNode[], run: Run): string | undefined {
  if (run.status !== "suspended") return undefined;
  return listSteps(graph).findLast(({ path }) => run.steps[path]?.status === "suspended")?.path;
}

/** Everything that a re-run from `path` would take from storage. */
export function stepsBefore(graph: GraphNode[], path: string): ReturnType<typeof listSteps> {
  const position = graph.findIndex((node) => listSteps([node]).some((step) => step.path === path));
  return listSteps(graph.slice(0, Math.max(position, 0)));
}

/** Why a run may not start again from `path`. Mastra's `timeTravel` would skip a gate if asked. */
export function rerunObstacle(graph: GraphNode[], run: Run, path: string): string | undefined {
  const owner = listSteps(graph).find((step) =>
    listSteps(step.children ?? []).some((inner) => inner.path === path),
  );
  if (owner) return `This step is inside ${owner.label}. Re-run from there.`;

  // Steps beside the target count too: Mastra does not run them again either.
  const beside = graph.filter((node) => listSteps([node]).some((step) => step.path === path));
  const skipped = [...stepsBefore(graph, path), ...listSteps(beside)];
  const gate = skipped.findLast((step) => {
    const state = run.steps[step.path];
    const isGate = step.canSuspend || state?.status === "suspended" || state?.resumedAt;
    return isGate && step.path !== path && !step.path.startsWith(`${path}.`);
  });
  if (gate) {
    return `That would skip ${gate.label}, which can wait for approval. Re-run from there or earlier.`;
  }
  const reached = run.steps[path] !== undefined && run.steps[path].status !== "skipped";
  return reached ? undefined : "The run did not reach this step, so it has no input to reuse.";
}
