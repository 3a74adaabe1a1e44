/** What a page can ask the service worker, and what each question is answered with. */
export interface Answers {
  /** How many of the release's bytes are in the cache. */
  progress: { saved: number; total: number };
  /** False if another tab is open, which the new release would take over half-way. */
  switch: boolean;
}

/** Sent to every page when a download fails. */
export interface DownloadFailure {
  downloadFailed: "storage" | "network";
}

export function cacheName(scope: string): string {
  return `workshop-offline:${scope}`;
}
