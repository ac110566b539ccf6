/** A room's spreadsheet has its headings in its reader's language, and its words as the room's language spells them. */
import { codeOf, type Offer } from "../../languages/almanac.ts";
import { loadSpellings } from "../../languages/built-in.ts";
import { readSpellings, spellingsPath } from "../../lexicon/spellings.ts";

/** Programs read these, so they never change. */
const ENGLISH = {
  nickname: "nickname",
  place: "place",
  total: "total",
  round: "round",
  score: "score",
  stars: "stars",
  words: "words",
};
type Headings = typeof ENGLISH;

const TRANSLATIONS: ReadonlyMap<string, Headings> = new Map(
  Object.entries({
    es: {
      nickname: "apodo",
      place: "puesto",
      total: "total",
      round: "ronda",
      score: "puntos",
      stars: "estrellas",
      words: "palabras",
    },
    fr: {
      nickname: "pseudo",
      place: "rang",
      total: "total",
      round: "manche",
      score: "points",
      stars: "étoiles",
      words: "mots",
    },
    de: {
      nickname: "Spitzname",
      place: "Platz",
      total: "Summe",
      round: "Runde",
      score: "Punkte",
      stars: "Sterne",
      words: "Wörter",
    },
  }),
);

export function headingsIn(language: string = ""): Headings {
  return TRANSLATIONS.get(language) ?? ENGLISH;
}

/** Maps some words' tiles to their spellings, where those differ. */
export async function spellingsOf(
  offer: Offer | undefined,
  words: ReadonlySet<string>,
): Promise<Map<string, string>> {
  if (!offer) return new Map();
  const { language } = offer.editions[0];
  const files = await loadSpellings(codeOf(offer));
  const paths = new Set(Array.from(words, (word) => spellingsPath(language.code, word)));
  return new Map(
    [...paths].flatMap((path) =>
      [...readSpellings(language, files.get(path) ?? "")].filter(([word]) => words.has(word)),
    ),
  );
}
