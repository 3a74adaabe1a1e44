export function twoDigits(number: number): string {
  return String(number).padStart(2, "0");
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function duration(hours: number): string {
  return hours < 2 ? `${Math.round(hours * 60)} min` : `${Math.round(hours * 10) / 10} hours`;
}

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 1e6)} MB`;
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function listOf(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function nameStages(stages: { number: number }[]): string {
  const numbers = listOf(stages.map(({ number }) => twoDigits(number)));
  return `${stages.length === 1 ? "stage" : "stages"} ${numbers}`;
}
