import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type ChatMessage, listSteps, type ToolPart } from "#engine/playground";
import { Labelled } from "../parts/Code.tsx";
import { textOf, toneOf } from "../parts/format.ts";
import { LineLink, type ViewProps } from "../parts/Problem.tsx";
import { Graph } from "../workflow/Graph.tsx";
import { StepDetails } from "../workflow/StepDetails.tsx";
import { Markdown } from "./Markdown.tsx";

type Links = Pick<ViewProps, "showLocation">;

function Tool({ part, showLocation }: Links & { part: ToolPart }): JSX.Element {
  const { name, status, args, result, errorAt, workflow } = part;
  const [selected, setSelected] = useState<string>();
  const steps = listSteps(workflow?.graph ?? []);
  const node = steps.find(({ path }) => path === selected);
  const running = steps.findLast(({ path }) => workflow?.run.steps[path]?.status === "running");
  return (
    <details class="pg-fold pg-tool">
      <summary>
        <code>{name}</code>{" "}
        <span class={`chip ${toneOf(status)}`}>{running ? running.label : status}</span>
      </summary>
      <div class="stack">
        <Labelled label="Arguments" value={args} />
        {workflow && (
          <div class="pg-labelled">
            <p class="eyebrow">Workflow run</p>
            <div class="pg-canvas">
              <Graph
                nodes={workflow.graph}
                run={workflow.run}
                selected={selected}
                onSelect={setSelected}
              />
            </div>
          </div>
        )}
        {node && <StepDetails node={node} step={workflow?.run.steps[node.path]} />}
        <Labelled label="Result" value={result} />
        <LineLink location={errorAt} showLocation={showLocation} />
      </div>
    </details>
  );
}

interface Props extends Links {
  message: ChatMessage;
  /** More of it is on its way. */
  growing: boolean;
}

export function Message({ message: { role, parts }, growing, showLocation }: Props): JSX.Element {
  return (
    <div class={`pg-message ${role}`}>
      <span class="visually-hidden">{role === "user" ? "You:" : "Agent:"}</span>
      {parts.map((part) => {
        if (part.type === "tool")
          return <Tool key={part.id} part={part} showLocation={showLocation} />;
        return role === "user" ? (
          <p class="pg-text">{textOf(part.text)}</p>
        ) : (
          <Markdown part={part} growing={growing} />
        );
      })}
    </div>
  );
}
