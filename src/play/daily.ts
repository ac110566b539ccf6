/** Gives the puzzle of a date. The server, the exports, the pages' worker, the command and the library all ask here. */
import { parseDay, puzzleNumber, whyTooEarly } from "../core/day.ts";
import { inputError } from "../core/input-error.ts";
import { itemsOf } from "../core/text.ts";
import { type Almanac, type LibraryLexicon, wholeLexiconOf } from "../languages/almanac.ts";
import { type Edition, editionOn, newestOf, withdrawnFrom } from "../languages/editions.ts";
import { sourceOf } from "../lexicon/lexicon.ts";
import { lineOn } from "./calendar.ts";
import { dealAsWished, solveNoted } from "./deal.ts";
import type { PuzzleOf } from "./game.ts";
import {
  checkKind,
  type Daily,
  type DailyId,
  dailyName,
  featuredSize,
  kindTitle,
  levelOn,
  sizeOf,
  withoutWords,
} from "./puzzle.ts";
import type { NotedBoard } from "./record.ts";
import { unlist } from "./unlisted.ts";

/** A daily is its calendar's line. Where there is none, the dealer gives it from its date. */
export function dailyOf<Of extends DailyId>(almanac: Almanac, id: Of): Daily<PuzzleOf<Of>> {
  const tooEarly = whyTooEarly(parseDay(id?.day));
  if (tooEarly) throw tooEarly;
  checkKind(id);
  const edition = editionOn(almanac.editions, id.day);
  const line = lineOn(almanac.calendar, id);
  if (!line && edition.number !== newestOf(almanac.editions).number)
    throw inputError({ code: "no-puzzle" }, `edition ${edition.number} had no ${kindTitle(id)} on that day`);
  return dailyIn(almanac, edition, id, line);
}

/** Gives a daily in a given edition and on a given board, such as a save's. With no board, one is dealt. */
export function dailyIn<Of extends DailyId>(
  almanac: Almanac,
  edition: Edition,
  id: Of,
  noted: NotedBoard | undefined,
): Daily<PuzzleOf<Of>> {
  const lexicon = wholeLexiconOf(almanac, edition);
  const { game, day } = id;
  const puzzle = noted
    ? solveNoted(lexicon, game, noted)
    : dealAsWished(lexicon, id, seedOf(edition, id), { level: levelOn(game, day) });
  const featured = sizeOf(id) === featuredSize(game, day, edition.number) && { featured: true as const };
  const heading = { game, edition: edition.number, ...sourceOf(lexicon), day, number: puzzleNumber(day) };
  const whole = withoutWords({ ...heading, ...puzzle, ...featured }, new Set(itemsOf(edition.withheld)));
  return unlist(whole, withdrawnFrom(edition)) as Daily<PuzzleOf<Of>>;
}

export function seedOf({ number, language }: Edition, id: DailyId): string {
  return `${number}/${language.code}/${dailyName(id)}`;
}

/** Gives the puzzle that players get on a date, with the words of that date's edition. */
export function daily<Of extends DailyId>(lexicon: LibraryLexicon, id: Of): Daily<PuzzleOf<Of>> {
  return dailyOf(lexicon.almanac, id);
}
