/** A language and an edition that do not exist, to show that the code assumes neither. */
import { FIRST_DAY } from "../core/day.ts";
import { A_TO_Z } from "../core/text.ts";
import { loadEditions, loadLexicon } from "../languages/built-in.ts";
import type { PackedEdition } from "../languages/editions.ts";
import { ENGLISH } from "../languages/english.ts";
import type { Language } from "../lexicon/language.ts";
import { listWords } from "../lexicon/lexicon.ts";
import { packedId, packWords } from "../lexicon/pack.ts";
import { type RunningServer, startServer } from "../server/start.ts";
import type { SiteEditions } from "../site/languages.ts";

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

async function familiarWords(): Promise<string[]> {
  return listWords(await loadLexicon()).flatMap(({ word, familiar }) => (familiar ? [word] : []));
}

/** Words in K stay as they are, so all 32 letters occur. */
export async function madeUpLanguage(): Promise<PackedEdition> {
  const words = (await familiarWords()).map((word) => (word.startsWith("k") ? word : respell(word)));
  const packed = packWords(MADE_UP, words);
  return {
    language: MADE_UP,
    number: 1,
    firstDay: FIRST_DAY,
    lexicon: packedId(packed),
    promises: MADE_UP.promises,
    packed,
  };
}

/** English edition 1, and a second with other words and promises from the day given. */
export async function twoEditions(firstDay: string): Promise<[PackedEdition, PackedEdition]> {
  const [first] = await loadEditions();
  const packed = packWords(ENGLISH, await familiarWords());
  return [
    first,
    { ...first, number: 2, firstDay, lexicon: packedId(packed), promises: ENGLISH.promises, packed },
  ];
}

/** No flag gives a server other editions, so this one runs in the test's own process. */
export function serveEditions(editions: SiteEditions, port: number = 0): Promise<RunningServer> {
  const noLimits = { rateLimit: 0, storageLimit: 0, trustProxy: false, origins: [], embedOrigins: [] };
  return startServer(
    { editions, host: "127.0.0.1", port, database: ":memory:", log: false, ...noLimits },
    console.error,
  );
}
