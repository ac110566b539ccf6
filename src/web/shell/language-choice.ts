/** Which language the puzzles are in, and which the pages. It knows no browser. docs/languages.md has the rules. */
import { DEFAULT_LANGUAGE } from "../../lexicon/language.ts";

export interface Visit {
  /** The site's languages, first the host's first. */
  readonly offered: readonly [string, ...string[]];
  /** The address's query and fragment. */
  readonly address: string;
  /** Whether it was reached by a link on this site. */
  readonly fromWithin: boolean;
  readonly browser: readonly string[];
  /** Whether a game is saved in this language, or in any. It is slow on a long history, so it is asked last. */
  hasPlayed(code?: string): boolean;
  /** From the settings, each empty until it is set. */
  readonly homeLanguage: string;
  readonly puzzleLanguage: string;
  readonly pageLanguage: string;
}

export interface LanguageChoice {
  readonly puzzles: string;
  readonly pages: string;
  /** That of the puzzles at an address which names neither a language nor a puzzle. */
  readonly usual: string;
  /** A home language to store, where this visit would otherwise change what the next one finds. */
  readonly remember: string | undefined;
}

/** `es` of `es-MX`. */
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
