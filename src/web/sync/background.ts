/** Tells the syncer when to run, and opens the links that join a device. */
import { signal } from "@preact/signals";
import { countSaves } from "../../saves/collection.ts";
import { refreshGroups } from "../friends/groups.ts";
import { syncText as text } from "../messages/sync.ts";
import { syncer } from "../player/server.ts";
import { inMidGame, openPanel } from "../shell/activity.ts";
import { dismiss, notify } from "../shell/notices.tsx";
import { changeEntry } from "../shell/route.ts";
import { store } from "../storage/store.ts";

/** How often a page in view asks what other devices have played. */
const POLL_MS = 60_000;

/** The link that this page was opened with, until the dialog that asks about it takes it. */
export const arrivedLink = signal("");

export function keepInSync(): void {
  const sync = (): void => void syncer.sync();
  sync();
  // Groups that were joined on another device.
  if (syncer.state) refreshGroups().catch(() => {});
  store.version.subscribe(() => queueMicrotask(() => document.hidden || syncer.storeChanged()));
  inMidGame.subscribe((playing) => playing || syncer.waiting.length === 0 || sync());
  // On the window, so that the game has logged its pause by then.
  addEventListener("visibilitychange", () => (!document.hidden || syncer.waiting.length > 0) && sync());
  for (const event of ["online", "focus"]) addEventListener(event, sync);
  setInterval(() => document.hidden || sync(), POLL_MS);

  openLink();
  addEventListener("hashchange", openLink);
  // On an iPhone, an installed app has storage of its own, which starts empty.
  if (matchMedia("(display-mode: standalone)").matches && countSaves(store) === 0 && !syncer.state) {
    const run = (): void => {
      dismiss("installed");
      openPanel("enterCode");
    };
    notify("installed", text.playedBefore, { label: text.bringGames, run });
  }
}

function openLink(): void {
  if (!/^#(link|recover)=/.test(location.hash)) return;
  arrivedLink.value = location.hash;
  // A secret should not stay in the address bar, where it could be shared by mistake.
  changeEntry({}, location.search);
  openPanel("enterCode");
}
