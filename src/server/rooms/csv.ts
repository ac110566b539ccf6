/** Writes a room's results as a spreadsheet, with a row for each player, best first. */
import { stringify } from "csv-stringify/sync";
import { wordsLogged } from "../../core/moves.ts";
import type { LoggedMove } from "../../protocol/rooms.ts";
import type { Reader } from "../store/store.ts";
import { phaseOf } from "./clock.ts";
import type { Snapshot } from "./snapshots.ts";
import { playersOf } from "./view.ts";

/** A spreadsheet would take such text for a formula, a number, a truth value or a date such as May 5. */
const NOT_PLAIN = /^\P{L}|^(true|false)$|^\p{L}+[ ./-]*\d+$/iu;

/** Text is always quoted, and marked with an apostrophe if a spreadsheet would not leave it as text. */
export function printSheet(columns: string[], rows: unknown[][]): string {
  return stringify(rows, {
    columns,
    header: true,
    // Without a byte order mark, Excel does not read the file as UTF-8.
    bom: true,
    record_delimiter: "windows",
    cast: {
      string: (text, { header }) =>
        header ? text : { value: NOT_PLAIN.test(text) ? `'${text}` : text, quoted: true, quoted_empty: true },
    },
  });
}

/** A round that is still being played has its scores, but not its words. */
export async function printResults(db: Reader, room: Snapshot): Promise<string> {
  const phase = phaseOf(room);
  const rounds = Array.from({ length: room.round }, (_, index) => index + 1);
  const rows = await db.selectFrom("room_plays").selectAll().where("room", "=", room.code).execute();
  const plays = new Map(rows.map((row) => [`${row.seat} ${row.round}`, row]));

  const cellsOf = (seat: string, round: number): (string | number)[] => {
    const { score = 0, stars = 0, moves = "[]" } = plays.get(`${seat} ${round}`) ?? {};
    const isOver = round < room.round || phase === "over";
    const words = isOver ? wordsLogged({ moves: JSON.parse(moves) as LoggedMove[] }).join(" ") : "";
    return [score, stars, words];
  };
  const heading = rounds.flatMap((round) =>
    ["score", "stars", "words"].map((name) => `round ${round} ${name}`),
  );
  // The nickname is first, so that its quotes hold even in a spreadsheet that splits at semicolons.
  const lines = playersOf(room, phase)
    .sort((a, b) => a.overall - b.overall)
    .map(({ id, nickname, overall, total }) => [
      nickname,
      total > 0 ? overall : null,
      total,
      ...rounds.flatMap((round) => cellsOf(id, round)),
    ]);
  return printSheet(["nickname", "place", "total", ...heading], lines);
}
