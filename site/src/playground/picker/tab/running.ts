// A model takes a great deal of memory, so one runs at a time, and only while it is wanted.
import { loadCode } from "../../../lib/loading.ts";
import type { Engine } from "./engine.ts";

let running: { file: Blob; life: AbortController; engine: Promise<Engine> } | undefined;
let users = 0;

/** Stops whichever model runs, or only the given one. */
export function stopEngine(file = running?.file): void {
  if (running?.file === file) running?.life.abort();
}

export function engineFor(file: Blob): Promise<Engine> {
  if (running?.file === file && !running.life.signal.aborted) return running.engine;
  stopEngine();
  const life = new AbortController();
  const engine = loadCode("llama.cpp", () => import("./engine.ts")).then(({ startEngine }) =>
    startEngine(file, life),
  );
  engine.catch(() => life.abort());
  running = { file, life, engine };
  return engine;
}

/** Lets the model stay in memory, until the function that this gives is called. */
export function holdEngine(): () => void {
  users++;
  return () => {
    users--;
    // On Apply, one user goes just before the next comes.
    setTimeout(() => users === 0 && stopEngine());
  };
}
