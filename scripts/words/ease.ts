/** Estimates how readily words come to the second simulated player's mind. */
import type { Lists } from "../../src/testing/promise-twin.ts";
import type { Ease } from "../../src/testing/second-player/recall.ts";
import { readSubtitleCounts } from "./subtlex.ts";

/** A word with ten to this power of uses in subtitles, or more, always comes to mind. */
const READIEST_POWER = 4;
const EASE_BY_RARITY = [0.8, 0.6, 0.4, 0.25];

/** English goes by counts of use, which a board's level never sees. The other languages have only their grades. */
export function easeIn({ language, familiar, rarityOf }: Lists): Ease {
  if (language.code !== "en")
    return (word) => (familiar.has(word) ? (EASE_BY_RARITY[rarityOf(word)] ?? 0) : 0);
  const counts = readSubtitleCounts();
  return (word) => Math.min(1, Math.log10(2 + (counts.get(word) ?? 0)) / READIEST_POWER);
}
