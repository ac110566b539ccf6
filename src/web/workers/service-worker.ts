/** Keeps the pages and the lexicon, from which any day's puzzle can be dealt with no network. */
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { StaleWhileRevalidate } from "workbox-strategies";

/** The list is put ahead of this code when the site is assembled. */
declare const self: ServiceWorkerGlobalScope & { readonly PRECACHE: PrecacheEntry[] };

setCacheNameDetails({ prefix: "wordgrid" });
clientsClaim();
precacheAndRoute(self.PRECACHE, { ignoreURLParametersMatching: [/./] });
registerRoute(
  ({ url }) => url.href.startsWith(`${self.registration.scope}definitions/`),
  new StaleWhileRevalidate(),
);

async function takeOver(request: unknown): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  // Another tab may be in mid-game.
  const alone = tabs.filter(({ url }) => url.startsWith(self.registration.scope)).length <= 1;
  if (request === "take-over" || alone) await self.skipWaiting();
}

self.addEventListener("message", (event) => event.waitUntil(takeOver(event.data)));
