/** A language that does not exist, to show that the code assumes none. */
import { A_TO_Z } from "../core/text.ts";
import type { Almanac, Offers } from "../languages/almanac.ts";
import { loadLexicon } from "../languages/built-in.ts";
import { ENGLISH } from "../languages/en/tiles.ts";
import { ownAlmanac } from "../languages/own-words.ts";
import type { Language } from "../lexicon/language.ts";
import { familiarWords, NO_LABELS } from "../lexicon/lexicon.ts";
import { type RunningServer, startServer } from "../server/start.ts";

/** English's commonest letters become the last of 32, so that the highest bits get the most use. */
const RESPELLING: Readonly<Record<string, string>> = { r: "ä", a: "å", s: "é", n: "ñ", t: "ö", e: "ü" };
const respell = (text: string): string => text.replace(/./g, (letter) => RESPELLING[letter] ?? letter);

export const MADE_UP: Language = {
  code: "xx",
  alphabet: `${A_TO_Z}äåéñöü`,
  folding: { ß: "éé" },
  dice: ENGLISH.dice.map(respell),
  values: ["ioåñü", "hléö", "duwyä", "bcfgmpv", "jkqxzaenrst"],
  promises: { ...ENGLISH.promises, variedEndings: ["é", "üd", "iñg"] },
};

/** Words in K stay as they are, so all 32 letters occur. */
export async function madeUpLanguage(): Promise<Almanac> {
  const words = familiarWords(await loadLexicon()).map((word) =>
    word.startsWith("k") ? word : respell(word),
  );
  return ownAlmanac(MADE_UP, NO_LABELS, words);
}

/** No flag gives a server such a language, so this one runs in the test's own process. */
export function serveOffers(offers: Offers): Promise<RunningServer> {
  const noLimits = { rateLimit: 0, storageLimit: 0, trustProxy: false, origins: [], embedOrigins: [] };
  return startServer(
    { offers, address: "127.0.0.1", port: 0, database: ":memory:", log: false, ...noLimits },
    console.error,
  );
}
