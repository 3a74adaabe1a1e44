import type { Bench } from "../bench.ts";

export interface DialogProps {
  bench: Bench;
  onClose(): void;
}
