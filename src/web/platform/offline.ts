/** The page installs the service worker, and lets a new build take over only between games. */
import { effect, signal } from "@preact/signals";
import { packOf, usedPacksCache } from "../../protocol/packs.ts";
import type { FullApp } from "./app.ts";

export async function goOffline(
  { text, dictionary, notices, activity }: FullApp,
  root: string,
): Promise<void> {
  const { inMidGame } = activity;
  const workers = navigator.serviceWorker;
  // An empty entry tells this worker, and any later one, that the browser uses this language.
  await (await caches.open(usedPacksCache(root))).put(
    root + packOf(dictionary.language.code),
    new Response(),
  );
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
    if (!worker || inMidGame.value) return notices.dismiss("update");
    notices.show("update", text.panels.newVersion, {
      label: text.panels.update,
      run: () => worker.postMessage("take-over"),
    });
  });
}
