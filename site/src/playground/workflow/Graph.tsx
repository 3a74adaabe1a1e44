import type { JSX } from "preact";
import type { GraphNode, Run, StepNode, StepState } from "#engine/playground";
import { Icon } from "../../components/Icon.tsx";
import { milliseconds, toneOf } from "../parts/format.ts";

interface Props {
  nodes: GraphNode[];
  run?: Run;
  selected?: string;
  onSelect(path: string | undefined): void;
}

const icons = { good: "check", bad: "cross", warn: "clock", accent: "play" } as const;

export function timeOf(step: StepState): string | undefined {
  const start = step.resumedAt ?? step.startedAt;
  const end = step.endedAt ?? step.suspendedAt;
  return start && end && end >= start ? milliseconds(end - start) : undefined;
}

function captionOf(step: StepState | undefined): string | undefined {
  if (!step) return undefined;
  const { status, progress, reused } = step;
  if (reused) return "reused";
  if (status === "running" && progress) return `${progress.done} of ${progress.total}`;
  return status === "success" ? timeOf(step) : status;
}

function Step({ node, run, selected, onSelect }: Props & { node: StepNode }): JSX.Element {
  const step = run?.steps[node.path];
  const tone = toneOf(step?.status);
  const isOpen = node.path === selected;
  return (
    <button
      class={`pg-step ${node.kind} ${tone}`}
      data-status={step?.status}
      data-reused={step?.reused}
      aria-pressed={isOpen}
      onClick={() => onSelect(isOpen ? undefined : node.path)}
    >
      <Icon name={icons[tone as keyof typeof icons] ?? "pending"} />
      <span>{node.label}</span>{" "}
      {step?.status === "success" && <span class="visually-hidden">success </span>}
      <small>{captionOf(step)}</small>
    </button>
  );
}

function Node(props: Props & { node: GraphNode }): JSX.Element {
  const { node } = props;
  if (!("path" in node)) {
    return (
      <div class={`pg-group ${node.kind}`}>
        <p>{node.label}</p>
        <ul>
          {node.children.map((child) => (
            <li>
              <Node {...props} node={child} />
            </li>
          ))}
        </ul>
      </div>
    );
  }
  if (!node.children) return <Step {...props} node={node} />;
  return (
    <div class="pg-nested">
      <Step {...props} node={node} />
      <Graph {...props} nodes={node.children} />
    </div>
  );
}

/** The graph is a tree of sequences and groups, so nested lists are all the layout it needs. */
export function Graph(props: Props): JSX.Element {
  return (
    <ol class="pg-flow">
      {props.nodes.map((node) => (
        <li>
          <Node {...props} node={node} />
        </li>
      ))}
    </ol>
  );
}
