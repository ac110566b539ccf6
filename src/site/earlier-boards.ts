/** Keeps a site from replacing boards that its players have had, on either side of its update from release 2. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { addDays, type Day, newestDay } from "../core/day.ts";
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

/** A file that release 2 printed after the update runs on into days that players have had from edition 2. */
export function whyNotOldBoards(offer: Offer, from: Day): string {
  return (
    `--keep-dailies would replace the boards that players have had in ${codeOf(offer)} from ${from} on, and hide their standings and challenge links. ` +
    "Nothing has been changed. To keep them, give it a file that ends before that day, " +
    `as CHANGELOG.md explains under "Keeping your players' boards"; or add --new-boards to let them go`
  );
}

/** Throws if an earlier export in the folder has one edition's boards for a day that has begun and is now the other's. */
export function checkExportedBoards(folder: string, offers: Offers, kinds: readonly Kind[]): void {
  for (const offer of offers) {
    const [[first, second], language] = [offer.editions, codeOf(offer)];
    if (!second) continue;
    const exportedOn = (day: Day): Partial<Daily>[] =>
      kinds
        .map((kind) => join(folder, dailyPath({ ...kind, day, language })))
        .filter(existsSync)
        .map((file) => (jsonIn(readFileSync(file, "utf8")) ?? {}) as Partial<Daily>);
    const hadSecond = (day: Day): boolean =>
      exportedOn(day).some(({ edition, lexicon }) => edition === 2 && lexicon === second.lexicon);

    const tomorrow = addDays(newestDay(Date.now()), 1);
    const end = [second.firstDay, tomorrow].sort()[0] as Day;
    let since = end;
    while (hadSecond(addDays(since, -1))) since = addDays(since, -1);
    if (since < end) throw new InputError(whyNotOldBoards(offer, since));

    if (second.firstDay >= tomorrow) continue;
    const builtIn = builtInLanguage(language) && builtInOffers([language])[0].editions[0].lexicon;
    for (const { edition, lexicon } of exportedOn(second.firstDay)) {
      // A host who leaves the built-in words for a list of their own has asked for new boards.
      if (edition === 1 && (lexicon === first.lexicon || lexicon !== builtIn))
        throw new InputError(whyNotNewBoards(offer, second.firstDay));
    }
  }
}
