import type { ComponentChildren, JSX } from "preact";
import type { Failure, SourceLocation } from "#engine/judging";
import { fileName } from "../../lib/words.ts";
import type { Bench } from "../bench.ts";

export function Printed({ title, text }: { title: string; text?: string }): JSX.Element | null {
  if (!text) return null;
  return (
    <div class={`printed ${title.split(" ")[0]!.toLowerCase()}`}>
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
  const { message, expected, actual, location, thrown, uses } = failure;
  const link = (
    to: SourceLocation,
    label = `${fileName(to.file)}, line ${to.line}`,
  ): JSX.Element => (
    <button class="button small" onClick={() => bench.showLocation(to)}>
      {label}
    </button>
  );
  return (
    <>
      <p class="failure-message">{message}</p>
      {location && <div class="row">{link(location)}</div>}
      <Printed title="Thrown by your code in this test" text={thrown?.message} />
      {thrown?.location && <div class="row">{link(thrown.location)}</div>}
      {(expected || actual) && (
        <div class="comparison">
          <Printed title="Expected" text={expected} />
          <Printed title="Actual" text={actual} />
        </div>
      )}
      {uses?.[0] && (
        <div class="row">
          <span class="muted">This test uses</span>
          {uses.map((used) => link(used, used.name))}
        </div>
      )}
      {children && <div class="row">{children}</div>}
    </>
  );
}
