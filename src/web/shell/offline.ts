/** Installs the service worker, and lets a new build take over only between games. */
import { effect, signal } from "@preact/signals";
import { type Pack, usedPacksCache } from "../../protocol/site.ts";
import { language } from "../host/config.ts";
import { shellText } from "../messages/shell.ts";
import { inMidGame } from "./activity.ts";
import { dismiss, notify } from "./notices.tsx";

/** Tells the worker, and any later one, which languages this browser uses. */
async function notePacks(root: string): Promise<void> {
  const packs: Pack[] = [`puzzles/${language.code}`, `pages/${document.documentElement.lang}`];
  const used = await caches.open(usedPacksCache(root));
  await Promise.all(packs.map((pack) => used.put(root + pack, new Response())));
}

export async function goOffline(root: string): Promise<void> {
  const workers = navigator.serviceWorker;
  await notePacks(root);
  const registration = await workers.register(`${root}sw.js`);
  registration.active?.postMessage("keep-packs");
  const updated = (): ServiceWorker | null => (workers.controller ? registration.waiting : null);

  // The old build's files leave the cache when the new one takes over, so this page must go with them.
  let controlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (controlled) inMidGame.subscribe((playing) => playing || location.reload());
    controlled = true;
  });

  const waiting = signal(updated());
  if (!inMidGame.value) waiting.value?.postMessage("take-over-if-alone");
  const watch = (): void =>
    registration.installing?.addEventListener("statechange", () => {
      waiting.value = updated();
    });
  watch();
  registration.addEventListener("updatefound", watch);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });

  effect(() => {
    const worker = waiting.value;
    if (!worker || inMidGame.value) return dismiss("update");
    notify("update", shellText.newVersion, {
      label: shellText.update,
      run: () => worker.postMessage("take-over"),
    });
  });
}
