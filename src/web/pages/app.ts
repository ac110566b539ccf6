/** Every service that a page starts with is built here, and nothing listens to the browser yet. */
import { computed, signal } from "@preact/signals";
import { localDay } from "../../core/day.ts";
import { loadCatalogue, loadFirstText } from "../messages/catalogue.ts";
import { createActivity } from "../platform/activity.ts";
import type { App } from "../platform/app.ts";
import { createDictionary } from "../platform/dictionary.ts";
import { download } from "../platform/download.ts";
import { chooseLanguages, hasPlayedIn } from "../platform/language-choice.ts";
import { createLoader } from "../platform/loader.ts";
import { createNotices } from "../platform/notices.ts";
import { createRouter } from "../platform/router.ts";
import { createSettings } from "../platform/settings.ts";
import type { Site } from "../platform/site.ts";
import { SafeStore } from "../session/safe-store.ts";

/** `canPlay` is false if the puzzles' language could not be fetched. The app can then still say so. */
export async function createApp(site: Site, browser: Window): Promise<{ app: App; canPlay: boolean }> {
  const { location, document, navigator } = browser;
  const store = new SafeStore(() => browser.localStorage);
  const settings = createSettings(store);
  const { puzzles, pages, usual, remember } = chooseLanguages({
    ...settings.peek(),
    offered: site.config.languages,
    address: location.search + location.hash,
    fromWithin: document.referrer.startsWith(location.origin),
    browser: navigator.languages,
    hasPlayed: (code) => hasPlayedIn(store.keys(), code),
  });
  if (remember && remember !== settings.peek().homeLanguage) settings.change({ homeLanguage: remember });

  const dictionary = createDictionary(site);
  const [text, canPlay] = await Promise.all([
    loadFirstText(site.config.translated.includes(pages) ? pages : ""),
    dictionary.switchTo(puzzles).then(
      () => true,
      () => false,
    ),
  ]);
  const now = signal(new Date());
  const app: App = {
    site,
    text,
    store,
    settings,
    dictionary,
    loader: createLoader(site, dictionary, text),
    router: createRouter(site, dictionary, usual, browser),
    notices: createNotices(),
    activity: createActivity(),
    now,
    today: computed(() => localDay(now.value)),
    rest: download(async () => {
      const [{ createRest }, catalogue] = await Promise.all([import("./rest.tsx"), loadCatalogue(text)]);
      return createRest(app, catalogue);
    }),
  };
  if (canPlay && puzzles !== usual)
    app.notices.show("language", text.places.puzzlesIn(text.languageName(puzzles)));
  return { app, canPlay };
}
