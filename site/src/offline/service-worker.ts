// Keeps one release of the site, whole. Requests for anything else pass by untouched.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import type { OfflineFile } from "#engine/build";
import { type Answers, cacheName, type DownloadFailure } from "./protocol.ts";

// Defined by src/site-build/offline.ts.
declare const RELEASE: string;
declare const FILES: OfflineFile[];

// The site is compiled with the DOM's types, which cannot be mixed with a worker's.
type Lasting = Event & { waitUntil(work: Promise<unknown>): void };
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ url: string; postMessage(message: unknown): void }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lasting) => void): void;
  addEventListener(
    type: "message",
    listener: (event: Lasting & MessageEvent<keyof Answers>) => void,
  ): void;
};

const { scope } = self.registration;
const pageUrls = new Set(
  FILES.filter((file) => !file.integrity).map(({ url }) => new URL(url, scope).href),
);

type Download = { request: Request; response: Response; event: Event };

/** A new release may be published during the download, or a Wi-Fi login page may answer. */
async function refuseStrangers({ request, response, event }: Download): Promise<Response | null> {
  // Otherwise a page that is still open would refill a copy that has been removed.
  if (event.type !== "install" || !response.ok) return null;
  const isPage = pageUrls.has(request.url.split("?")[0]!);
  return !isPage || (await response.clone().text()).includes(RELEASE) ? response : null;
}

const precache = new PrecacheController({
  cacheName: cacheName(scope),
  plugins: [{ cacheWillUpdate: refuseStrangers }],
});
precache.addToCacheList(FILES);
registerRoute(
  new PrecacheRoute(precache, {
    ignoreURLParametersMatching: [/./],
    // A page is kept under its folder's address, to which many hosts redirect.
    urlManipulation: ({ url }) => [new URL(url.pathname.replace(/\/index\.html$/, "/"), url)],
  }),
);
// As a host does. A page's relative links need the slash.
registerRoute(
  ({ url }) => pageUrls.has(`${url.origin}${url.pathname}/`),
  async ({ url }) => Response.redirect(`${url.origin}${url.pathname}/${url.search}`),
);

async function openTabs(): ReturnType<typeof self.clients.matchAll> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(scope));
}

async function reportFailure(error: Error): Promise<never> {
  const failure: DownloadFailure = {
    downloadFailed: error.name === "QuotaExceededError" ? "storage" : "network",
  };
  for (const tab of await openTabs()) tab.postMessage(failure);
  throw error;
}

const answers: { [Question in keyof Answers]: () => Promise<Answers[Question]> } = {
  async progress() {
    const kept = new Set(
      (await (await caches.open(cacheName(scope))).keys()).map(({ url }) => url),
    );
    const size = (files: OfflineFile[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);
    const saved = FILES.filter(({ url }) => kept.has(precache.getCacheKeyForURL(url)!));
    return { saved: size(saved), total: size(FILES) };
  },
  async switch() {
    const alone = (await openTabs()).length <= 1;
    if (alone) void self.skipWaiting();
    return alone;
  },
};

self.addEventListener("install", (event) => {
  event.waitUntil(precache.install(event).catch(reportFailure));
});
self.addEventListener("activate", (event) => {
  // Claiming lets the page that asked for the copy use it without a reload.
  event.waitUntil(precache.activate(event).then(() => self.clients.claim()));
});
self.addEventListener("message", (event) => {
  event.waitUntil(answers[event.data]().then((answer) => event.ports[0]?.postMessage(answer)));
});
