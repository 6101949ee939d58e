// Keeps one whole release in a cache of its own, and serves the site from there.

/** The build fills these in: each file with its hash, and a hash of them all. */
declare const siteFiles: { url: string; integrity: string }[];
declare const release: string;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  registration: ServiceWorkerRegistration;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const cacheName = `libmatch-${release}-${scope}`;
const loosely = { ignoreSearch: true, ignoreVary: true };

async function missingFiles(): Promise<typeof siteFiles> {
  const kept = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  return siteFiles.filter(({ url }) => !kept.has(scope + url));
}

/** Rejects unless every file has come, with the right hash. */
async function fetchMissingFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  const fetchOne = async ({ url, integrity }: (typeof siteFiles)[number]) => {
    const response = await fetch(scope + url, { integrity, cache: "no-cache" });
    // A copy, since a browser refuses a page that the host had redirected.
    await cache.put(scope + url, new Response(response.body, response));
  };
  await Promise.all((await missingFiles()).map(fetchOne));
}

/** Only a page that is loading may call this: the page before it may still need its own release. */
async function deleteOtherReleases(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.endsWith(scope) && name !== cacheName);
  // One of the others is the next release's, from when it starts to install until it takes over.
  const { installing, waiting } = self.registration;
  if (!installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
}

/** If another site of this origin has cleared the caches, the network comes first. */
async function page(request: Request): Promise<Response> {
  const kept = await caches.match(`${scope}index.html`, { cacheName, ...loosely });
  if (kept && (await missingFiles()).length === 0) return kept;
  return fetch(request).catch(() => kept ?? Response.error());
}

const file = async (request: Request) =>
  (await caches.match(request, { cacheName, ...loosely })) ??
  (await caches.match(request, loosely)) ??
  fetch(request);

self.addEventListener("install", (event) => {
  event.waitUntil(fetchMissingFiles().then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const isPage = event.request.url.replace(/(index\.html)?([?#].*)?$/, "") === scope;
  event.respondWith((isPage ? page : file)(event.request));
  if (isPage) event.waitUntil(Promise.allSettled([deleteOtherReleases(), fetchMissingFiles()]));
});

export {};
