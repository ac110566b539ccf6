/** A visit decides which language the puzzles are in, and which the pages. docs/languages.md has the rules. */
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";

export interface Visit {
  /** The site's languages are in its host's order. */
  readonly offered: readonly [string, ...string[]];
  /** The address is only its query and its fragment. */
  readonly address: string;
  /** This is true if the page was reached by a link on this site. */
  readonly fromWithin: boolean;
  readonly browser: readonly string[];
  /** Tells whether a game is saved in this language, or in any. It is slow on a long history, so it is asked last. */
  hasPlayed(code?: string): boolean;
  /** These three come from the settings, and each is empty until it is set. */
  readonly homeLanguage: string;
  readonly puzzleLanguage: string;
  readonly pageLanguage: string;
}

export interface LanguageChoice {
  readonly puzzles: string;
  readonly pages: string;
  /** The puzzles are in this language at an address that names neither a language nor a puzzle. */
  readonly usual: string;
  /** This home language is to be stored, since the visit would otherwise change what the next one finds. */
  readonly remember: string | undefined;
}

/** Gives `es` for `es-MX`. */
export function primaryCode(tag: string): string {
  return tag.toLowerCase().replace(/[^a-z].*/, "");
}

export function namesPuzzle(address: string): boolean {
  return /(^|[?&#])(day|board|made)=/.test(address);
}

export function chooseLanguages(visit: Visit): LanguageChoice {
  const { offered, address, hasPlayed } = visit;
  const firstOffered = (...codes: (string | false)[]): string =>
    offered.find((code) => code === codes.find((each) => offered.includes(each as string))) ?? offered[0];
  const named = primaryCode(/[?&]lang=([^&#]*)/.exec(address)?.[1] ?? "");
  const isShared = namesPuzzle(address);

  const browser = firstOffered(...visit.browser.map(primaryCode));
  const keepsEnglish = browser !== DEFAULT_LANGUAGE && !hasPlayed(browser) && hasPlayed(DEFAULT_LANGUAGE);
  const found = firstOffered(visit.homeLanguage, keepsEnglish && DEFAULT_LANGUAGE, browser);
  // Someone new who is sent to the site in a language has it as their own. One puzzle or room says less about them.
  const isSent = !isShared && !address.includes("code=") && !visit.fromWithin;
  const home = firstOffered(isSent && named !== "" && !hasPlayed() && named, found);
  const usual = firstOffered(visit.puzzleLanguage, home);
  const puzzles = firstOffered(named, isShared && DEFAULT_LANGUAGE, usual);
  return {
    puzzles,
    pages: visit.pageLanguage || home,
    usual,
    remember: puzzles === found && home === found ? undefined : home,
  };
}

/** A save's key names its language, unless that is English. */
const SAVE_KEY = /^wordgrid:(?:(\w+):)?\w+:[\da-f]{8}:/;

/** Tells whether the stored keys have a game in one language, or with no code in any. */
export function hasPlayedIn(keys: readonly string[], code?: string): boolean {
  return keys.some((key) => {
    const save = SAVE_KEY.exec(key);
    return save && (!code || code === (save[1] ?? DEFAULT_LANGUAGE));
  });
}
