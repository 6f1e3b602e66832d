// The service worker of the hosted site: it keeps the site's own files for when there is no network.
// A page is one file that asks for nothing once it is open, so a new worker takes over at once and
// disturbs no game. What is kept always comes from one release, whatever the host is in the middle of.

import NOT_KEPT_PAGE from "./not-kept.html";

declare const self: ServiceWorkerGlobalScope;

interface SiteFile {
  name: string;
  /** The other addresses that give it, beside the worker. */
  aliases: string[];
  /** Its SHA-256 in this release, in base64. */
  digest: string;
  /** Too large to download unasked: it is kept from its first visit on. */
  onDemand: boolean;
}

/** Given by the build, so that each release has a worker of its own for the browser to notice. */
declare const FILES: SiteFile[];

/** Entries go by their whole address, so several copies of the site on one host can share it. */
const CACHE = "marelle.site.1";
const DIGEST = "Marelle-Digest";
/** Asks the host, even if the browser has a copy that it thinks recent enough. */
const FRESH = { cache: "no-cache" } as const;

function fileAt(address: string): SiteFile | undefined {
  const { origin, pathname } = new URL(address);
  return FILES.find(({ name, aliases }) =>
    [name, ...aliases].some((each) => self.registration.scope + each === origin + pathname),
  );
}

async function keptCopy({ name }: SiteFile): Promise<Response | undefined> {
  return caches.match(name, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

function isCurrent(file: SiteFile, copy: Response | undefined): copy is Response {
  return copy?.headers.get(DIGEST) === file.digest;
}

/** A copy to keep; null if the host gave something else, such as half a file or a login page. */
async function verified(file: SiteFile, response: Response): Promise<Response | null> {
  const bytes = await response.arrayBuffer();
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (btoa(String.fromCharCode(...hash)) !== file.digest) {
    return null;
  }
  const headers = new Headers(response.headers);
  headers.set(DIGEST, file.digest);
  return new Response(bytes, { headers });
}

/** Brings all that is kept to this release, or else nothing. `visit` spares one download. */
async function renew(visit?: { file: SiteFile; response: Response }): Promise<void> {
  const copies = new Map<string, Response>();
  for (const file of FILES) {
    const kept = await keptCopy(file);
    const given = file === visit?.file ? visit.response : undefined;
    if (!isCurrent(file, kept) && (kept || given || !file.onDemand)) {
      const copy = await verified(file, given ?? (await fetch(file.name, FRESH)));
      if (!copy) {
        return;
      }
      copies.set(file.name, copy);
    }
  }
  const cache = await caches.open(CACHE);
  await Promise.all([...copies].map(([name, copy]) => cache.put(name, copy)));
}

/** Keeps what was visited before there was a worker, if the browser still has it: no download. */
async function adoptVisited(): Promise<void> {
  const unasked = { cache: "only-if-cached", mode: "same-origin" } as const;
  for (const file of FILES.filter(({ onDemand }) => onDemand)) {
    const response = await fetch(file.name, unasked).catch(() => null);
    if (response?.ok) {
      await renew({ file, response });
    }
  }
}

/** If the network fails, the worker before stays, and the browser tries again at the next visit. */
async function install(): Promise<void> {
  await renew();
  // A device that has no room for it still gets the games.
  await adoptVisited().catch(() => {});
  await self.skipWaiting();
}

/** Once the site is taken down, its address must show whatever the host has put in its place. */
async function leaveIfWithdrawn(): Promise<void> {
  const response = await fetch(location.href, { ...FRESH, method: "HEAD" }).catch(() => null);
  if (response?.status === 404 || response?.status === 410) {
    const cache = await caches.open(CACHE);
    await Promise.all(FILES.map(({ name }) => cache.delete(name)));
    await self.registration.unregister();
  }
}

async function answer(event: FetchEvent, file: SiteFile): Promise<Response> {
  const isPage = event.request.mode === "navigate";
  const kept = await keptCopy(file);
  if (isCurrent(file, kept)) {
    if (isPage) {
      event.waitUntil(leaveIfWithdrawn());
    }
    return kept;
  }
  // A copy from the release before only stands in for a host that does not answer.
  const response = await fetch(event.request, FRESH).catch(() => null);
  if (response?.ok) {
    event.waitUntil(renew({ file, response: response.clone() }));
  }
  if (response && response.status < 500) {
    return response;
  }
  // An installed app has no Back button to leave the browser's own error page by.
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return kept ?? response ?? new Response(NOT_KEPT_PAGE, { status: 503, headers });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const file = event.request.method === "GET" && fileAt(event.request.url);
  if (file) {
    event.respondWith(answer(event, file));
  }
});
