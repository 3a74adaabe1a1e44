import type { ComponentChildren, JSX } from "preact";
import { errorText, type StepNode, type StepState } from "#engine/playground";
import { Code, Labelled } from "../parts/Code.tsx";
import { toneOf } from "../parts/format.ts";
import { useInSight } from "../parts/in-sight.ts";
import { Card, Fold } from "../parts/Sections.tsx";
import { timeOf } from "./Graph.tsx";

interface Props {
  node: StepNode;
  step?: StepState;
  children?: ComponentChildren;
}

export function StepDetails({ node, step, children }: Props): JSX.Element {
  // On a narrow screen the details are below the graph, and out of sight.
  const top = useInSight(node.path);

  /** Goes back to the step in the graph, which may have scrolled away. */
  function close(): void {
    const view = top.current?.closest(".pg-workflow, .pg-tool");
    const opener = view?.querySelector<HTMLElement>('.pg-step[aria-pressed="true"]');
    opener?.focus();
    opener?.click();
  }

  const time = step && timeOf(step);
  const text = step ? [step.status, time].filter(Boolean).join(" · ") : "not run";
  const passes = step?.metadata?.iterationCount;
  return (
    <div ref={top}>
      <Card
        title={`Step ${node.label}`}
        badge={{ text, tone: toneOf(step?.status) }}
        look="accent"
        onClose={close}
      >
        {node.description && <p class="muted">{node.description}</p>}
        {step?.reused && <p class="muted">Read from storage. It did not run this time.</p>}
        {passes && <p class="muted">This is pass {passes} of its loop.</p>}
        {children}
        {step?.error !== undefined && <p class="notice bad pg-text">{errorText(step.error)}</p>}
        <Labelled label="Input" value={step?.payload} />
        <Labelled label="Suspended with" value={step?.suspendPayload} />
        <Labelled label="Resumed with" value={step?.resumePayload} />
        <Labelled label="Output" value={step?.output} />
        {node.source && (
          <Fold label={node.kind === "mapping" ? "Mapping, as compiled" : "Condition, as compiled"}>
            <Code text={node.source} />
          </Fold>
        )}
      </Card>
    </div>
  );
}
