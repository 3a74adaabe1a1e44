import type { ComponentChildren, JSX } from "preact";
import type { Failure } from "../../../../src/harness/report.ts";
import { fileName } from "../../lib/words.ts";
import type { Bench } from "../bench.ts";

export function Printed({ title, text }: { title: string; text?: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <div class={`printed ${title.toLowerCase()}`}>
      <p class="eyebrow">{title}</p>
      <pre tabIndex={0}>{text}</pre>
    </div>
  );
}

interface Props {
  bench: Bench;
  failure: Partial<Failure>;
  /** More links. */
  children?: ComponentChildren;
}

export function FailureDetails({ bench, failure, children }: Props): JSX.Element {
  const { message, expected, actual, location } = failure;
  return (
    <>
      <p class="failure-message">{message}</p>
      {(expected || actual) && (
        <div class="comparison">
          <Printed title="Expected" text={expected} />
          <Printed title="Actual" text={actual} />
        </div>
      )}
      <div class="row">
        {location && (
          <button class="button small" onClick={() => bench.showLocation(location)}>
            {fileName(location.file)}, line {location.line}
          </button>
        )}
        {children}
      </div>
    </>
  );
}
