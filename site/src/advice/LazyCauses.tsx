import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { StageReport } from "#engine/judging";
import type { Bench } from "../workbench/bench.ts";
import { trapsMayApply } from "./may-apply.ts";

/** Loads `Causes` only if there may be one, since a first verdict has few bytes to spare. */
export function LazyCauses(props: { bench: Bench; report: StageReport }): JSX.Element | undefined {
  const [loaded, setLoaded] = useState<typeof import("./Causes.tsx")>();
  useEffect(() => {
    if (props.bench.data.earlier.length === 0 && !trapsMayApply(props.bench)) return;
    import("./Causes.tsx").then(setLoaded, () => undefined);
  }, []);
  return loaded && <loaded.Causes {...props} />;
}
