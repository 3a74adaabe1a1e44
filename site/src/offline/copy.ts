// The offline copy, as a page sees it.
import { signal } from "@preact/signals";
import type { OfflineRelease } from "#engine/build";
import { stamp } from "../lib/stamp.ts";
import { siteUrl } from "../lib/urls.ts";
import { type Answers, cacheName, type DownloadFailure } from "./protocol.ts";

export type CopyState =
  | { name: "checking" | "unsupported" | "unreachable" | "ready" }
  /** There is no whole copy, or there is one of an earlier release. */
  | { name: "absent" | "outdated"; latest: OfflineRelease }
  | ({ name: "downloading" } & Answers["progress"])
  /** The copy is of another release than this page. */
  | { name: "downloaded" };

export const copy = signal<CopyState>({ name: "checking" });
export const problem = signal<DownloadFailure["downloadFailed"] | "other-tabs" | "refused">();

const scope = new URL(siteUrl(), location.href).href;
const pollMs = 250;

async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(scope);
  // Another site on this origin may have a worker above this one's folder.
  return found?.scope === scope ? found : undefined;
}

function releaseOf(worker: ServiceWorker): string | undefined {
  return /offline-worker\.(\w+)\.js/.exec(worker.scriptURL)?.[1];
}

/** There is no answer if the worker is discarded first. */
function ask<Question extends keyof Answers>(
  worker: ServiceWorker,
  question: Question,
): Promise<Answers[Question] | undefined> {
  const { port1, port2 } = new MessageChannel();
  const listening = new AbortController();
  return new Promise<Answers[Question] | undefined>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    const giveUp = (): unknown => worker.state === "redundant" && resolve(undefined);
    worker.addEventListener("statechange", giveUp, { signal: listening.signal });
    worker.postMessage(question, [port2]);
    giveUp();
  }).finally(() => listening.abort());
}

async function fetchLatest(): Promise<OfflineRelease | undefined> {
  const options = { cache: "no-store", signal: AbortSignal.timeout(8000) } as const;
  const latest: OfflineRelease | undefined = await fetch(siteUrl("offline.json"), options)
    .then((response) => response.json())
    .catch(() => undefined);
  return latest?.formatVersion === 1 ? latest : undefined;
}

/** Asking also keeps the worker alive: Firefox stops one that has had no event for a minute. */
async function followDownload(worker: ServiceWorker): Promise<void> {
  while (worker.state === "installing") {
    const progress = await ask(worker, "progress");
    if (progress) copy.value = { name: "downloading", ...progress };
    await new Promise((resolve) => setTimeout(resolve, pollMs));
  }
  if (worker.state === "redundant") problem.value ??= "network";
}

async function wholeRelease(worker: ServiceWorker | null | undefined): Promise<string | undefined> {
  const progress = worker && (await ask(worker, "progress"));
  return progress && progress.saved === progress.total ? releaseOf(worker) : undefined;
}

async function readState(): Promise<CopyState> {
  const registration = await findRegistration();
  if (registration?.installing) await followDownload(registration.installing);
  const kept = await wholeRelease(registration?.waiting ?? registration?.active);
  // On a bad connection, the question of a newer release can take a while.
  if (kept) copy.value = { name: kept === stamp("release") ? "ready" : "downloaded" };

  const latest = await fetchLatest();
  if (!kept) return latest ? { name: "absent", latest } : { name: "unreachable" };
  return latest && latest.id !== kept ? { name: "outdated", latest } : copy.value;
}

let refreshing: Promise<void> | undefined;

/** Brings `copy` up to date, and follows a download to its end. */
export function refresh(): Promise<void> {
  return (refreshing ??= readState()
    // Plain HTTP has no `navigator.serviceWorker`, and with storage blocked it throws.
    .catch((): CopyState => ({ name: "unsupported" }))
    .then((state) => {
      copy.value = state;
      refreshing = undefined;
    }));
}

export async function download({ id, bytes }: OfflineRelease): Promise<void> {
  await refreshing;
  problem.value = undefined;
  copy.value = { name: "downloading", saved: 0, total: bytes };
  navigator.serviceWorker.onmessage = ({ data }: MessageEvent<DownloadFailure>) => {
    problem.value = data.downloadFailed;
  };
  // Some builds of WebKit have service workers and no `navigator.storage`.
  navigator.storage?.persist?.().catch(() => undefined);
  // A new address makes the browser install again, which also mends a copy with files missing.
  const script = siteUrl(`offline-worker.${id}.js?at=${Date.now()}`);
  await navigator.serviceWorker.register(script, { scope }).catch((error: Error) => {
    problem.value = error instanceof TypeError ? "network" : "refused";
  });
  await refresh();
}

/** Reloads this page in the downloaded release. Nothing but the learner's click calls this. */
export async function switchRelease(): Promise<void> {
  const waiting = (await findRegistration())?.waiting;
  if (!waiting) return location.reload();
  waiting.onstatechange = () => waiting.state === "activated" && location.reload();
  if (await ask(waiting, "switch")) return;
  waiting.onstatechange = null;
  problem.value = "other-tabs";
}

export async function remove(): Promise<void> {
  await (await findRegistration())?.unregister();
  await caches.delete(cacheName(scope));
  await refreshing;
  problem.value = undefined;
  await refresh();
}
