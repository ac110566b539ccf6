/** The service worker keeps the pages, and for each language in use the words and calendar from which any day can be dealt offline. */
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst, StaleWhileRevalidate } from "workbox-strategies";
import { usedPacksCache } from "../../protocol/packs.ts";

/** The lists are put ahead of this code when the site is assembled. A pack's files never change under their names. */
declare const self: ServiceWorkerGlobalScope & {
  readonly PRECACHE: PrecacheEntry[];
  readonly PACKS: Readonly<Record<string, readonly string[]>>;
};

const { scope } = self.registration;
const PACKS_CACHE = `wordgrid-packs-${scope}`;
const packFiles = new Set(Object.values(self.PACKS).flatMap((paths) => paths.map((path) => scope + path)));

setCacheNameDetails({ prefix: "wordgrid" });
clientsClaim();
addPlugins([
  {
    // In mid-update a page may still come from the old build. Kept, it would stay until the next one.
    async fetchDidSucceed({ request, response, event }) {
      if (event.type !== "install" || !request.url.endsWith(".html")) return response;
      const named = (await response.clone().text()).matchAll(/ src="[./]*(assets\/[^"?]+)/g);
      if ([...named].every(([, path]) => self.PRECACHE.some(({ url }) => url === path))) return response;
      throw new Error(`${request.url} is from another build`);
    },
  },
]);
precacheAndRoute(self.PRECACHE, { ignoreURLParametersMatching: [/./] });
registerRoute(
  ({ url }) => packFiles.has(url.href),
  // The server's answers vary by origin, which a request may or may not name.
  new CacheFirst({ cacheName: PACKS_CACHE, matchOptions: { ignoreVary: true } }),
);
registerRoute(
  ({ url }) => ["definitions/", "spellings/"].some((folder) => url.href.startsWith(scope + folder)),
  new StaleWhileRevalidate(),
);

async function keepPacks(): Promise<void> {
  const noted = await (await caches.open(usedPacksCache(scope))).keys();
  const cache = await caches.open(PACKS_CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const urls = noted
    .flatMap(({ url }) => self.PACKS[url.slice(scope.length)] ?? [])
    .map((path) => scope + path);
  await cache.addAll(urls.filter((url) => !kept.has(url)));
}

async function dropOldPacks(): Promise<void> {
  const cache = await caches.open(PACKS_CACHE);
  for (const request of await cache.keys()) if (!packFiles.has(request.url)) await cache.delete(request);
}

async function takeOver(request: unknown): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  // Another tab may be in mid-game.
  const alone = tabs.filter(({ url }) => url.startsWith(scope)).length <= 1;
  if (request === "take-over" || alone) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(keepPacks()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldPacks()));
self.addEventListener("message", (event) =>
  event.waitUntil(event.data === "keep-packs" ? keepPacks() : takeOver(event.data)),
);
