/** Writes a room's results as a spreadsheet, with a row for each player, best first. */
import { stringify } from "csv-stringify/sync";
import * as v from "valibot";
import { wordsLogged } from "../../core/moves.ts";
import { type Offers, offerIn } from "../../languages/almanac.ts";
import type { LoggedMove } from "../../protocol/rooms.ts";
import type { Reader } from "../store/store.ts";
import { phaseOf, roundsFinished } from "./clock.ts";
import { type Snapshot, wasIn } from "./snapshots.ts";
import type { Goal } from "./tables.ts";
import { playersOf } from "./view.ts";
import { headingsIn, spellingsOf } from "./wording.ts";

export const SheetSchema = v.object({
  language: v.optional(v.string()),
  separator: v.optional(v.picklist([",", ";"])),
});
type Sheet = v.InferOutput<typeof SheetSchema>;

/** A spreadsheet would take such text for a formula, a number, a truth value or a date such as May 5. */
const NOT_PLAIN = /^\P{L}|^(true|false|verdadero|falso|vrai|faux|wahr|falsch)$|^\p{L}+[ ./-]*\d+$/iu;

/** Text is always quoted, and marked with an apostrophe if a spreadsheet would not leave it as text. */
export function printSheet(columns: string[], rows: unknown[][], separator: string = ","): string {
  return stringify(rows, {
    columns,
    header: true,
    delimiter: separator,
    // Without a byte order mark, Excel does not read the file as UTF-8.
    bom: true,
    record_delimiter: "windows",
    // A heading may hold a maker's word, which must stay in one cell whichever separator the reader expects.
    quoted_match: /[,;]/,
    cast: {
      string: (text, { header }) =>
        header ? text : { value: NOT_PLAIN.test(text) ? `'${text}` : text, quoted: true, quoted_empty: true },
    },
  });
}

/** A round that is still being played has its scores, but no goals and nothing found. */
interface RoundResults {
  readonly goals: readonly Goal[];
  readonly plays: ReadonlyMap<string, { readonly score: number; readonly stars: number }>;
  /** Each seat that was in the round has its words here. */
  readonly found: ReadonlyMap<string, readonly string[]>;
}

export async function readRounds(db: Reader, room: Snapshot): Promise<RoundResults[]> {
  const finished = roundsFinished(room);
  const playRows = await db.selectFrom("room_plays").selectAll().where("room", "=", room.code).execute();
  const goalRows = await db.selectFrom("room_goals").selectAll().where("room", "=", room.code).execute();
  return Array.from({ length: room.round }, (_, index) => {
    const round = index + 1;
    const plays = new Map(playRows.filter((row) => row.round === round).map((row) => [row.seat, row]));
    if (round > finished) return { goals: [], plays, found: new Map() };
    const wordsOf = (seat: string): readonly string[] =>
      wordsLogged({ moves: JSON.parse(plays.get(seat)?.moves ?? "[]") as LoggedMove[] });
    const seats = [...room.seats.values()].filter((seat) => wasIn(seat, round));
    return {
      goals: JSON.parse(goalRows.find((row) => row.round === round)?.goals ?? "[]") as Goal[],
      plays,
      found: new Map(seats.map(({ id }) => [id, wordsOf(id)])),
    };
  });
}

interface Column {
  readonly heading: string;
  cellOf(seat: string): string | number | null;
}

/** With no `language` the sheet is for a program, and has each word as its tiles. */
export async function printResults(
  offers: Offers,
  room: Snapshot,
  rounds: readonly RoundResults[],
  { language, separator }: Sheet,
): Promise<string> {
  const text = headingsIn(language);
  const allWords = rounds.flatMap(({ goals, found }) =>
    [goals.map(({ word }) => word), ...found.values()].flat(),
  );
  const spellings = language
    ? await spellingsOf(offerIn(offers, room.language), new Set(allWords))
    : undefined;

  const [scores, grid]: [Column[], Column[]] = [[], []];
  for (const [index, { goals, plays, found }] of rounds.entries()) {
    const name = `${text.round} ${index + 1}`;
    const written = (word: string): string =>
      (spellings && (goals.find((goal) => goal.word === word)?.spelling ?? spellings.get(word))) ?? word;
    scores.push(
      { heading: `${name} ${text.score}`, cellOf: (seat) => plays.get(seat)?.score ?? 0 },
      { heading: `${name} ${text.stars}`, cellOf: (seat) => plays.get(seat)?.stars ?? 0 },
      {
        heading: `${name} ${text.words}`,
        cellOf: (seat) => (found.get(seat) ?? []).map(written).join(language ? ", " : " "),
      },
    );
    for (const { word } of goals) {
      const finders = [...found.values()].filter((words) => words.includes(word)).length;
      grid.push({
        heading: `${name}: ${written(word)}${language ? ` (${finders}/${found.size})` : ""}`,
        cellOf: (seat) => (found.has(seat) ? Number(found.get(seat)?.includes(word)) : null),
      });
    }
  }

  // The grid comes last, so that a program finds each round's scores in the same columns whatever its words.
  const columns = [...scores, ...grid];
  // The nickname is first, so that its quotes hold even in a spreadsheet that splits at the other separator.
  const lines = playersOf(room, phaseOf(room))
    .sort((a, b) => a.overall - b.overall)
    .map(({ id, nickname, overall, total }) => [
      nickname,
      total > 0 ? overall : null,
      total,
      ...columns.map(({ cellOf }) => cellOf(id)),
    ]);
  const headings = [text.nickname, text.place, text.total, ...columns.map(({ heading }) => heading)];
  return printSheet(headings, lines, separator);
}
