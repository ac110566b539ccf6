/** What a page fetches only once it can be played: its type, and its work in the background. */
import { withText } from "../messages/locale.ts";
import { store } from "../storage/store.ts";

/** The page goes on without either, where the network or the browser denies it. */
const ignore = (): void => {};

export function loadFonts(): void {
  import("../fonts/fonts.ts").then(({ addFonts }) => addFonts()).catch(ignore);
}

/** Someone who has been here has the fonts already, and should not see the stand-ins first. */
export function loadFontsIfCached(): void {
  if (document.referrer.startsWith(location.origin) || store.size > 0) loadFonts();
}

/** Long enough for the first paint and the first press to have the network and the processor to themselves. */
const SETTLED_MS = 400;

export function loadTheRest(): void {
  setTimeout(() => {
    loadFonts();
    withText(import("./upkeep.ts"))
      .then(({ beginUpkeep }) => beginUpkeep())
      .catch(ignore);
  }, SETTLED_MS);
}
