// Keeps one whole release, so that the game works without a network.
import { matchPrecache, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** The build fills it in. */
declare const siteFiles: PrecacheEntry[];
declare const self: {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  registration: { scope: string };
  addEventListener(type: "install" | "activate", listener: () => void): void;
  addEventListener(
    type: "fetch",
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

/** In milliseconds. */
const patience = 3000;

/** The newest page there is. It names its files by their contents, so releases cannot mix. */
async function newestPage({ url }: Request): Promise<Response> {
  const options = {
    cache: "no-cache",
    redirect: "manual",
    signal: AbortSignal.timeout(patience),
  } as const;
  const fetched = await fetch(url, options).catch(() => Response.error());
  return fetched.ok ? fetched : ((await matchPrecache("index.html")) ?? fetched);
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", () => void self.clients.claim());
self.addEventListener("fetch", (event) => {
  const page = event.request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (page === self.registration.scope) event.respondWith(newestPage(event.request));
});
precacheAndRoute(siteFiles);
