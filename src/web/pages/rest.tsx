/** The services that play can do without are built here, after the page can be played. */
import { batch } from "@preact/signals";
import { withoutWords } from "../../play/puzzle.ts";
import { prunePractice, shedLogs } from "../../saves/collection.ts";
import type { Save, SaveId } from "../../saves/save.ts";
import { takeBack } from "../../saves/take-in.ts";
import { createGroups, GroupsContext } from "../features/groups/groups.ts";
import { createOutbox, OutboxContext } from "../features/standings/posting.ts";
import { keepInSync } from "../features/sync/background.ts";
import { createSync, SyncContext } from "../features/sync/sync.ts";
import type { Catalogue } from "../messages/catalogue.ts";
import { type App, type FullApp, FullAppContext, type Rest } from "../platform/app.ts";
import { puzzleOfSave } from "../platform/backup-file.ts";
import { loadObscene } from "../platform/obscene.ts";
import { goOffline } from "../platform/offline.ts";
import { createServer } from "../platform/server.ts";
import { isLegal } from "../session/saved-game.ts";

export function createRest(first: App, text: Catalogue): Rest {
  const { site, store, activity } = first;
  const app: FullApp = { ...first, text, server: createServer(site, store, () => sync.shutOut()) };
  const outbox = createOutbox(app);
  const groups = createGroups(app);
  const sync = createSync(app, outbox, groups);
  return {
    app,
    Provider: ({ children }) => (
      <FullAppContext value={app}>
        <OutboxContext value={outbox}>
          <GroupsContext value={groups}>
            <SyncContext value={sync}>{children}</SyncContext>
          </GroupsContext>
        </OutboxContext>
      </FullAppContext>
    ),
    beginUpkeep() {
      const sendResults = (): void => void outbox.send();
      activity.resultsQueued.subscribe(sendResults);
      addEventListener("online", sendResults);
      // The page goes on where the network or the browser denies it any of this work.
      if (site.offlineRoot) goOffline(app, site.offlineRoot).catch(() => {});
      loadObscene(app.dictionary).catch(() => {});
      // Tidying once a page is enough, as the budget leaves room for many games.
      batch(() => {
        prunePractice(store);
        shedLogs(store);
      });
      if (site.apiRoot) keepInSync(app, sync, groups);
      takeBack(store, (id, save) => isSound(app, id, save).catch(() => false)).catch(() => {});
    },
  };
}

/** A save is also set aside when its log is no legal game, and only its puzzle can tell. */
async function isSound(app: App, id: SaveId, save: Save): Promise<boolean> {
  const { withheld } = app.dictionary;
  const puzzle = await puzzleOfSave(app, id, save);
  return puzzle !== undefined && isLegal(withoutWords(puzzle, withheld), save, app.dictionary);
}
