import type { SerializedStepFlowEntry } from "@mastra/core/workflows";
import { withoutAdditions } from "../compile/source-words.ts";

export interface StepNode {
  kind: "step" | "mapping" | "sleep" | "workflow";
  /** The step's key in a run: its id, after those of the workflows around it. */
  path: string;
  label: string;
  description?: string;
  canSuspend?: boolean;
  /** The source of a mapping, or of the condition that leads here. */
  source?: string;
  /** A nested workflow's own graph. */
  children?: GraphNode[];
}

export interface GroupNode {
  kind: "parallel" | "branch" | "loop" | "foreach";
  label: string;
  children: GraphNode[];
}

export type GraphNode = StepNode | GroupNode;

export function readGraph(entries: SerializedStepFlowEntry[], prefix = ""): GraphNode[] {
  return entries.map((entry) => readEntry(entry, prefix));
}

function readEntry(entry: SerializedStepFlowEntry, prefix: string): GraphNode {
  const guarded = (step: SerializedStepFlowEntry, source?: string): GraphNode => ({
    ...readEntry(step, prefix),
    ...(source && { source: withoutAdditions(source) }),
  });
  switch (entry.type) {
    case "parallel":
      return { kind: "parallel", label: "parallel", children: readGraph(entry.steps, prefix) };
    case "conditional": {
      const arms = entry.steps.map((step, arm) =>
        guarded(step, entry.serializedConditions[arm]?.fn),
      );
      return { kind: "branch", label: "branch", children: arms };
    }
    case "loop": {
      const body = guarded(entry.step, entry.serializedCondition.fn);
      return { kind: "loop", label: entry.loopType, children: [body] };
    }
    case "foreach": {
      const pace = entry.opts?.fn ? "" : `, ${entry.opts?.concurrency ?? 1} at a time`;
      return { kind: "foreach", label: `foreach${pace}`, children: [guarded(entry.step)] };
    }
    case "mapping": {
      // Mastra makes up an id for a mapping that was given none.
      const label = entry.id.startsWith("mapping_") ? "map" : entry.id;
      const source = entry.mapConfig && withoutAdditions(entry.mapConfig);
      return { kind: "mapping", path: prefix + entry.id, label, source };
    }
    case "sleep":
    case "sleepUntil":
      return { kind: "sleep", path: prefix + entry.id, label: entry.type };
    case "workflow": {
      const path = prefix + entry.id;
      const children = readGraph(entry.serializedStepFlow ?? [], `${path}.`);
      return { kind: "workflow", path, label: entry.id, description: entry.description, children };
    }
    case "step": {
      const { id, description, canSuspend } = entry.step;
      return { kind: "step", path: prefix + id, label: id, description, canSuspend };
    }
    default:
      return { kind: "step", path: prefix + entry.id, label: entry.id };
  }
}

/** Every step in the order of the graph, with those of nested workflows. */
export function listSteps(nodes: GraphNode[]): StepNode[] {
  return nodes.flatMap((node) => [
    ...("path" in node ? [node] : []),
    ...listSteps(node.children ?? []),
  ]);
}
