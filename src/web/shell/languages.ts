/** Settles this page's two languages, and fetches what they need. */
import { host } from "#host";
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";
import type { LanguageConfig } from "../../protocol/site.ts";
import { config, language, setPuzzleLanguage } from "../host/config.ts";
import { setLocale, translateParts, withText } from "../messages/locale.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { store } from "../storage/store.ts";
import { chooseLanguages } from "./language-choice.ts";

/** That of the puzzles at an address which names none. */
export let usualLanguage: string;

/** A save's key, with its language unless that is English. */
const SAVE_KEY = /^wordgrid:(?:(\w+):)?\w+:[\da-f]{8}:/;

export async function settleLanguages(): Promise<void> {
  const { puzzles, pages, usual, remember } = chooseLanguages({
    ...settings.peek(),
    offered: config.languages,
    address: location.search + location.hash,
    fromWithin: document.referrer.startsWith(location.origin),
    browser: navigator.languages,
    hasPlayed: (code) =>
      store.keys().some((key) => {
        const save = SAVE_KEY.exec(key);
        return save && (!code || code === (save[1] ?? DEFAULT_LANGUAGE));
      }),
  });
  if (remember && remember !== settings.peek().homeLanguage) changeSettings({ homeLanguage: remember });
  usualLanguage = usual;

  const isTranslated = (code: string): boolean => config.translated.includes(code);
  const locale = isTranslated(pages) ? pages : DEFAULT_LANGUAGE;
  document.documentElement.lang = locale;
  setLocale(locale, (name) => {
    // The single file asks for every part at once, before the puzzles' language is set.
    const code = name === "examples" ? (language?.code ?? puzzles) : locale;
    return isTranslated(code) ? host.languagePart(code, name) : undefined;
  });
  // The messages are waited for even if the puzzles fail, so that the page can say so.
  const messages = translateParts();
  await playIn(puzzles).finally(() => messages);
  if (puzzles !== usual)
    await withText(import("./other-language.ts")).then(
      (part) => part.tellLanguage(puzzles),
      () => {},
    );
}

/** Makes one of the site's languages that of this page's puzzles. */
export async function playIn(code: string): Promise<void> {
  const [chosen] = await Promise.all([
    code === config.languages[0] ? config : host.languagePart<LanguageConfig>(code, "config"),
    code === DEFAULT_LANGUAGE || import("../game/accents.ts").then((part) => part.startAccents()),
  ]);
  setPuzzleLanguage(chosen);
}
