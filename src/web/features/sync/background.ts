/** A page tells the syncer when to run, and opens the links that join a device. */
import { countSaves } from "../../../saves/collection.ts";
import type { FullApp } from "../../platform/app.ts";
import type { Groups } from "../groups/groups.ts";
import type { Sync } from "./sync.ts";

/** A page in view asks this often what other devices have played. */
const POLL_MS = 60_000;

export function keepInSync(app: FullApp, { syncer, arrivedLink }: Sync, groups: Groups): void {
  const { text, store, router, notices, activity } = app;
  const sync = (): void => void syncer.sync();
  sync();
  // The player may have joined a group on another device.
  if (syncer.state) groups.refreshList().catch(() => {});
  store.version.subscribe(() => queueMicrotask(() => document.hidden || syncer.storeChanged()));
  activity.inMidGame.subscribe((playing) => playing || syncer.waiting.length === 0 || sync());
  // The window hears this event after the document, so the game has logged its pause by then.
  addEventListener("visibilitychange", () => (!document.hidden || syncer.waiting.length > 0) && sync());
  for (const event of ["online", "focus"]) addEventListener(event, sync);
  setInterval(() => document.hidden || sync(), POLL_MS);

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
  if (matchMedia("(display-mode: standalone)").matches && countSaves(store) === 0 && !syncer.state) {
    const run = (): void => {
      notices.dismiss("installed");
      activity.openPanel("enterCode");
    };
    notices.show("installed", text.sync.playedBefore, { label: text.sync.bringGames, run });
  }
}
