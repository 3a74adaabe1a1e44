export interface Row {
  work: string;
  ours: string;
  baseline?: string;
  ratio?: string;
  target?: string;
  /** Absent where there is no target. */
  met?: boolean;
}

export interface Settings {
  rounds: number;
  /** Larger inputs, and no baseline scaled up from a sample. */
  full: boolean;
  /** The stages whose edit loop is timed, as for `grade --stage`. */
  stage?: string;
  /** How many hand-ins the finished class has. */
  learners?: number;
}

/** Yields each row as soon as it is known, since a whole run is long. */
export type Section = (settings: Settings) => AsyncGenerator<Row>;

/** Does the work once, and gives the milliseconds that count. */
export type Trial = () => Promise<number>;

export async function timed(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

export function duration(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(0)} ms` : `${(ms / 1000).toFixed(ms < 100_000 ? 2 : 0)} s`;
}

export function size(bytes: number): string {
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(0)} KB` : `${(bytes / 1e6).toFixed(2)} MB`;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

/** The median of each trial. They take turns, so that a noisy minute costs them all alike. */
export async function medians(rounds: number, ...trials: Trial[]): Promise<number[]> {
  const times = trials.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, trial] of trials.entries()) times[index]?.push(await trial());
  }
  return times.map(median);
}

/** The value that this share of the values does not exceed. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function speedRow(
  work: string,
  [ours = NaN, baseline = NaN]: number[],
  target?: number,
): Row {
  return {
    work,
    ours: duration(ours),
    baseline: duration(baseline),
    ratio: `${(baseline / ours).toFixed(1)}x`,
    ...(target && { target: `${target}x`, met: baseline / ours >= target }),
  };
}

export function sizeRow(work: string, bytes: number, limit: number): Row {
  return { work, ours: size(bytes), target: size(limit), met: bytes <= limit };
}

export async function timeRow(work: string, rounds: number, trial: Trial): Promise<Row> {
  const [ms = NaN] = await medians(rounds, trial);
  return { work, ours: duration(ms) };
}
