/** A page tells the syncer when to run, and opens the links that join a device. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { countSaves } from "../../../saves/collection.ts";
import type { FullApp } from "../../platform/app.ts";
import type { Groups } from "../groups/groups.ts";
import type { Sync } from "./sync.ts";

/** A linked page that is in view asks this often what other devices have played. */
const POLL_MS = 60_000;

export function keepInSync(app: FullApp, sync: Sync, groups: Groups): void {
  const { text, store, settings, router, notices, activity } = app;
  const { syncer, arrivedLink } = sync;
  const keepUp = (): void => void sync.keepUp();
  const sendChanges = (): unknown => (!syncer.state || syncer.waiting.length > 0) && keepUp();
  const fetchChanges = (): unknown => (sync.isLinked() ? keepUp() : sendChanges());
  const opened = sync.keepUp();
  // The player may have joined a group on another device.
  if (sync.isLinked()) groups.refreshList().catch(() => {});
  // Games are sent when they end and when the page is hidden, not at every word.
  onChange(activity.inMidGame, (isPlaying) => isPlaying || sendChanges());
  onChange(activity.resultsQueued, sendChanges);
  onChange(
    computed(() => settings.value.posting),
    keepUp,
  );
  onChange(
    computed(() => groups.list.value.length > 0),
    sendChanges,
  );
  // The window hears this event after the document, so the game has logged its pause by then.
  addEventListener("visibilitychange", () => (document.hidden ? sendChanges() : fetchChanges()));
  for (const event of ["online", "focus"]) addEventListener(event, fetchChanges);
  setInterval(() => !document.hidden && sync.isLinked() && keepUp(), POLL_MS);

  const openLink = (): void => {
    if (!/^#(link|recover)=/.test(location.hash)) return;
    arrivedLink.value = location.hash;
    // A secret should not stay in the address bar, where it could be shared by mistake.
    router.changeEntry({}, location.search);
    activity.openPanel("enterCode");
  };
  openLink();
  addEventListener("hashchange", openLink);

  // On an iPhone, an installed app has storage of its own, which starts empty.
  void opened.then(() => {
    if (!matchMedia("(display-mode: standalone)").matches || countSaves(store) > 0 || syncer.state) return;
    const run = (): void => {
      notices.dismiss("installed");
      activity.openPanel("enterCode");
    };
    notices.show("installed", text.sync.playedBefore, { label: text.sync.bringGames, run });
  });
}

/** The listener is told in a microtask, so that it sees a whole change and subscribes to nothing that it reads. */
function onChange<Value>(signal: ReadonlySignal<Value>, listen: (value: Value) => unknown): void {
  let last = signal.peek();
  signal.subscribe((value) => {
    if (value !== last) queueMicrotask(() => listen(value));
    last = value;
  });
}
