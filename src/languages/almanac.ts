/** An almanac is all that decides one language's dailies. It is plain data, so it can be sent to a thread. */
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import { type Lexicon, lexiconWithout } from "../lexicon/lexicon.ts";
import { unpackLexicon, type Words } from "../lexicon/words.ts";
import { type Edition, type Editions, newestOf, withdrawnFrom } from "./editions.ts";

export interface Almanac {
  readonly editions: Editions;
  readonly words: Words;
  /** The calendar has a line for each planned daily, which play/calendar.ts reads. */
  readonly calendar: string;
  /** A host's list brings its own files of spellings, by their paths in a site. */
  readonly spellings?: Readonly<Record<string, string>>;
}

/** An offer is a language that a site has. A built-in one is only its editions, so it takes no memory until it is played. */
export type Offer = Almanac | Pick<Almanac, "editions">;

/** A site lists its main language first. */
export type Offers = readonly [Offer, ...Offer[]];

export function codeOf({ editions }: Offer): string {
  return editions[0].language.code;
}

export function offerIn(offers: Offers, code: string = DEFAULT_LANGUAGE): Offer | undefined {
  return offers.find((offer) => codeOf(offer) === code);
}

const unpacked = new WeakMap<Words, Map<string, Lexicon>>();

function remembered(words: Words, key: string, make: () => Lexicon): Lexicon {
  const lexicon = unpacked.get(words)?.get(key) ?? make();
  unpacked.set(words, (unpacked.get(words) ?? new Map<string, Lexicon>()).set(key, lexicon));
  return lexicon;
}

/** Dailies are dealt and solved with the withdrawn words still in, so that withdrawing one changes no board. */
export function wholeLexiconOf({ editions, words }: Almanac, edition: Edition = newestOf(editions)): Lexicon {
  return remembered(words, edition.lexicon, () => unpackLexicon(edition.language, words, edition.lexicon));
}

/** Gives an edition's lexicon, which is unpacked when it is first needed. */
export function lexiconOf(almanac: Almanac, edition: Edition = newestOf(almanac.editions)): Lexicon {
  const whole = wholeLexiconOf(almanac, edition);
  if (!edition.withdrawn) return whole;
  const key = `${edition.lexicon} ${edition.withdrawn}`;
  return remembered(almanac.words, key, () => lexiconWithout(whole, withdrawnFrom(edition)));
}

/** The library gives out a lexicon together with its almanac. */
export interface LibraryLexicon extends Lexicon {
  /** Internal: `daily` finds any day's board and words here. */
  readonly almanac: Almanac;
}

export function libraryLexicon(almanac: Almanac): LibraryLexicon {
  return { ...lexiconOf(almanac), almanac };
}
