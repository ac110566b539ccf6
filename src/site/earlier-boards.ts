/** Keeps a site from replacing the boards that release 2 gave its players, which no dealer gives any more. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Day, newestDay } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { codeOf, type Offer, type Offers } from "../languages/almanac.ts";
import { builtInLanguage, builtInOffers } from "../languages/built-in.ts";
import type { Daily, Kind } from "../play/puzzle.ts";
import { dailyPath } from "../protocol/site.ts";
import { jsonIn } from "../saves/save.ts";

/** The server and an export both stop with these words, rather than change dailies that have begun. */
export function whyNotNewBoards(offer: Offer, from: Day): string {
  return (
    `this would replace the boards that players have had in ${codeOf(offer)} from ${from} on, and hide their standings and challenge links. ` +
    "Nothing has been changed. To keep them, give --keep-dailies a file in which release 2 has printed those days, " +
    `as CHANGELOG.md explains under "Keeping your players' boards"; or add --new-boards to let them go`
  );
}

/** Throws if an earlier export in the folder has edition 1's boards for a day that has begun and is now edition 2's. */
export function checkExportedBoards(folder: string, offers: Offers, kinds: readonly Kind[]): void {
  for (const offer of offers) {
    const [[first, second], language] = [offer.editions, codeOf(offer)];
    if (!second || second.firstDay > newestDay(Date.now())) continue;
    const builtIn = builtInLanguage(language) && builtInOffers([language])[0].editions[0].lexicon;
    const files = kinds.map((kind) => join(folder, dailyPath({ ...kind, day: second.firstDay, language })));
    for (const file of files.filter(existsSync)) {
      const { edition, lexicon } = (jsonIn(readFileSync(file, "utf8")) ?? {}) as Partial<Daily>;
      // A host who leaves the built-in words for a list of their own has asked for new boards.
      if (edition === 1 && (lexicon === first.lexicon || lexicon !== builtIn))
        throw new InputError(whyNotNewBoards(offer, second.firstDay));
    }
  }
}
