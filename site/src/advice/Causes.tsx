import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Stage } from "#engine/course";
import type { Advice, StageReport } from "#engine/judging";
import { siteUrl, stageUrl } from "../lib/urls.ts";
import { fileName, nameStages } from "../lib/words.ts";
import type { Bench } from "../workbench/bench.ts";
import { catchUp } from "../workbench/catch-up.ts";
import { blockerOf, trapsIn } from "./find-causes.ts";
import { Marked } from "./Marked.tsx";

type Props = { bench: Bench };

function Blocker({ bench, stage }: Props & { stage: Stage }): JSX.Element {
  return (
    <div class="cause notice warn">
      <p>
        <b>This fails because {nameStages([stage])} is unfinished.</b> Finish it first, or catch up:
        that keeps a backup of your work, and puts in the course's code for earlier stages that
        fail.
      </p>
      <div class="row">
        <a class="button small" href={stageUrl(stage)}>
          Go to {nameStages([stage])}
        </a>
        <button class="button small" onClick={() => bench.attempt(() => catchUp(bench))}>
          Use the course's code
        </button>
      </div>
    </div>
  );
}

function KnownTrap({ bench, advice }: Props & { advice: Advice }): JSX.Element {
  const { problem, fix, location, page } = advice;
  return (
    <div class="cause notice warn">
      <p>
        <b>A known trap.</b> <Marked text={`${problem} ${fix}`} />
      </p>
      <div class="row">
        <button class="button small" onClick={() => bench.showLocation(location)}>
          {fileName(location.file)}, line {location.line}
        </button>
        <a href={siteUrl(page)} target="_blank">
          Old names and other traps
        </a>
      </div>
    </div>
  );
}

/** What is known to cause a failed run, as it is found. */
export function Causes({ bench, report }: Props & { report: StageReport }): JSX.Element {
  const [traps, setTraps] = useState<Advice[]>([]);
  const [blocker, setBlocker] = useState<Stage>();
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const search = new AbortController();
    // The failure stands without these, so there is nothing to say if they cannot be had.
    trapsIn(bench).then(setTraps, () => undefined);
    blockerOf(bench, report, search.signal).then(setBlocker, () => undefined);
    return () => search.abort();
  }, [report]);

  useLayoutEffect(() => {
    if (blocker || traps.length > 0) box.current?.closest(".results")?.scrollTo(0, 0);
  }, [blocker, traps.length]);

  return (
    <div ref={box} aria-live="polite">
      {blocker && <Blocker bench={bench} stage={blocker} />}
      {traps.map((advice) => (
        <KnownTrap bench={bench} advice={advice} />
      ))}
    </div>
  );
}
