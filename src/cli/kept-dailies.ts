/** With `--keep-dailies`, a host keeps the boards that an earlier release gave their players. */
import { Option } from "commander";
import { addDays, type Day } from "../core/day.ts";
import { InputError } from "../core/input-error.ts";
import { type Almanac, codeOf, type Offer, type Offers } from "../languages/almanac.ts";
import { almanacOf } from "../languages/built-in.ts";
import { type Edition, type Editions, editionOn, newestOf } from "../languages/editions.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import { type Line, lineOn, printCalendar, printLine, readCalendar, readLine } from "../play/calendar.ts";
import { type Daily, type Kind, kindTitle } from "../play/puzzle.ts";
import { jsonIn } from "../saves/save.ts";
import { readText } from "./files.ts";

export interface KeepOptions {
  readonly keepDailies?: string;
  readonly newBoards?: true;
}

/** Each line of the file keeps its place there, for messages. */
type Kept = Line & Pick<Daily, "edition" | "lexicon" | "language"> & { readonly place: string };

export function keepOption(): Option {
  return new Option(
    "--keep-dailies <file>",
    "boards that players have had, as an earlier `daily --json` printed them",
  );
}

export function newBoardsOption(): Option {
  return new Option("--new-boards", "replace boards that players have had, and let their standings go");
}

/** Puts the kept boards into each language's calendar. `kinds` are those that the file must have. */
export async function withKeptDailies(
  offers: Offers,
  { keepDailies: file }: KeepOptions,
  kinds: readonly Kind[] = [],
): Promise<Offers> {
  if (file === undefined) return offers;
  const all = await readKept(file);
  if (offers.every((offer) => keptIn(all, offer).length === 0))
    throw new InputError(`${file} has no daily in ${offers.map(codeOf).join(", ")}`);
  const keeping = offers.map(async (offer) =>
    keptIn(all, offer).length > 0 ? keep(await almanacOf(offer), keptIn(all, offer), kinds, file) : offer,
  );
  return (await Promise.all(keeping)) as [Offer, ...Offer[]];
}

/** Puts the kept boards into one language's calendar, if the file has any for it. */
export async function withOwnKeptDailies(
  almanac: Almanac,
  { keepDailies: file }: KeepOptions,
): Promise<Almanac> {
  const kept = file === undefined ? [] : keptIn(await readKept(file), almanac);
  return file && kept.length > 0 ? keep(almanac, kept, [], file) : almanac;
}

function keptIn(all: readonly Kept[], offer: Offer): Kept[] {
  return all.filter(({ language = DEFAULT_LANGUAGE }) => language === codeOf(offer));
}

async function readKept(file: string): Promise<Kept[]> {
  // `--encoding` does not apply, as the command printed this file in UTF-8 whatever the encoding of the lists.
  const text = await readText(file, file);
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    if (line.trim() === "") return [];
    const place = `line ${index + 1} of ${file}`;
    const { day, game, board, edition, lexicon, language, level, par, theme, occasion } = (jsonIn(
      line.trim(),
    ) ?? {}) as Partial<Kept>;
    if (!day || !game || typeof board !== "string" || !edition || !lexicon)
      throw new InputError(`${place} is not a puzzle as \`daily --json\` prints one`);
    return [{ day, game, board, edition, lexicon, language, level, par, theme, occasion, place }];
  });
}

function keep(almanac: Almanac, kept: readonly Kept[], kinds: readonly Kind[], file: string): Almanac {
  const [{ language }] = almanac.editions;
  for (const { place, edition, lexicon, ...line } of kept) {
    const here = almanac.editions.find(({ number }) => number === edition)?.lexicon;
    if (lexicon !== here)
      throw new InputError(
        `${place} was dealt from other words than these: give both commands the same word lists, and see CHANGELOG.md for those that are now read differently`,
      );
    if (!readLine(language, printLine(line))) throw new InputError(`${place} has no daily's date and board`);
  }

  // Each edition begins only after the last day that was kept from an earlier one.
  const editions = almanac.editions.map((edition): Edition => {
    const after = kept.flatMap((line) => (line.edition < edition.number ? addDays(line.day, 1) : []));
    return { ...edition, firstDay: [edition.firstDay, ...after].sort().at(-1) as Day };
  }) as readonly Edition[] as Editions;
  const isStillRight = ({ day }: Line): boolean =>
    editionOn(editions, day).number === editionOn(almanac.editions, day).number;
  const calendar = printCalendar([...readCalendar(language, almanac.calendar).filter(isStillRight), ...kept]);

  // Only the newest edition has a dealer, so the file must span the days that it takes from that edition.
  // A thin word list may have gaps between those ends, as it always had.
  const [first, last] = [newestOf(almanac.editions).firstDay, addDays(newestOf(editions).firstDay, -1)];
  for (const day of first <= last ? [first, last] : []) {
    const lacking = kinds.find((kind) => !lineOn(calendar, { ...kind, day }));
    if (lacking) throw new InputError(`${file} lacks the ${kindTitle(lacking)} of ${day}`);
  }
  return { ...almanac, editions, calendar };
}
