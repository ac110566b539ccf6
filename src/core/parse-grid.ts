import { type Grid, type GridShape, gridFromRows, rowsOf } from "./grid.ts";
import { InputError, inputError, quote } from "./input-error.ts";
import { A_TO_Z, plural, wordPattern } from "./text.ts";

/** How a language's letters are read. */
export interface Lettering {
  readonly alphabet: string;
  /** Turns what people type into the alphabet's letters, as far as it can be. */
  fold(text: string): string;
}

export const LONGEST_BOARD_TEXT = 1000;

/** Strongest first: the first one present splits the rows, and weaker ones only space the tiles. */
const ROW_SEPARATORS: readonly RegExp[] = [/\s*\/\s*|\s*[\r\n]\s*/, /\s*,\s*/, /\s+/];
const SPACING = /[\s,]/g;

/** Reads a board as people type it. Throws an `InputError` that names the row and the cause. */
export function parseGrid(text: string, shape: GridShape, lettering: Lettering): Grid {
  if (typeof text !== "string") throw new InputError("the board must be text, such as cat/dog/hen");
  if (text.length > LONGEST_BOARD_TEXT) {
    const most = LONGEST_BOARD_TEXT;
    throw inputError({ code: "board-too-long", most }, `the board is over ${most} characters long`);
  }
  const plain = plainSquare(text, shape, lettering.alphabet);
  if (plain) return plain;
  const rows = splitRows(lettering.fold(text), lettering.alphabet);
  const byLetter = arrange(rows, shape);
  if (!(byLetter instanceof InputError)) return byLetter;
  const byTile = shape.hasQuTile ? arrange(rows.map(joinQu), shape) : byLetter;
  if (byTile instanceof InputError) throw byTile;
  return byTile;
}

/** The form that programs send by the million. It has no separators to work out. */
function plainSquare(
  text: string,
  { shortestSide, longestSide }: GridShape,
  alphabet: string,
): Grid | undefined {
  const side = Math.sqrt(text.length);
  const fits = Number.isInteger(side) && side >= shortestSide && side <= longestSide;
  return fits && wordPattern(alphabet).test(text) ? { rows: side, columns: side, letters: text } : undefined;
}

function joinQu(row: string): string {
  return row.replaceAll("qu", "q");
}

function splitRows(text: string, alphabet: string): string[] {
  const trimmed = text.replace(/^[\s,/]+|[\s,/]+$/g, "");
  if (trimmed === "") throw inputError({ code: "board-empty" }, "the board is empty");
  const separator = ROW_SEPARATORS.find((pattern) => pattern.test(trimmed));
  const rows = separator ? trimmed.split(separator) : [trimmed];
  // When every piece is one tile, the separators were only spacing.
  const spacedTiles = rows.every((row) => joinQu(row).length === 1);
  const result = spacedTiles ? [rows.join(" ")] : rows;
  result.forEach((text, index) => {
    const letter = [...text.replace(SPACING, "")].find((character) => !alphabet.includes(character));
    if (letter === undefined) return;
    const row = result.length > 1 ? index + 1 : undefined;
    const known = alphabet === A_TO_Z ? "from A to Z" : `among ${alphabet.toUpperCase()}`;
    throw inputError(
      { code: "not-a-letter", letter, row },
      `${row ? `row ${row}` : "the board"} has ${quote(letter)}, which is not a letter ${known}`,
    );
  });
  return result;
}

/** The grid that these rows make at one letter a tile, or the reason that they make none. */
function arrange(spacedRows: readonly string[], shape: GridShape): Grid | InputError {
  const rows = spacedRows.map((row) => row.replace(SPACING, ""));
  if (rows.length === 1) return arrangeAsSquare(rows.join(""), shape);

  const { shortestSide: least, longestSide: most } = shape;
  const height = rows.length;
  if (height < least || height > most) {
    const message = `the board has ${height} rows, but it needs ${least} to ${most}`;
    return inputError({ code: "row-count", has: height, least, most }, message);
  }

  const width = usualLength(rows);
  const row = rows.findIndex(({ length }) => length !== width) + 1;
  if (row > 0) {
    const has = rows[row - 1]?.length ?? 0;
    const message = `row ${row} has ${plural(has, "tile")} instead of ${width}: ${gap(has, width)}`;
    return inputError({ code: "uneven-row", row, has, needs: width }, message);
  }
  if (shape.square && width !== height) {
    const message = `row 1 has ${plural(width, "tile")}, but a grid of ${height} rows needs ${height} in each`;
    return inputError({ code: "not-square", has: width, needs: height }, message);
  }
  if (width < least || width > most) {
    const message = `row 1 has ${plural(width, "tile")}, but a row needs ${least} to ${most}`;
    return inputError({ code: "row-width", has: width, least, most }, message);
  }
  return gridFromRows(rows);
}

function arrangeAsSquare(letters: string, shape: GridShape): Grid | InputError {
  const has = letters.length;
  const side = Math.min(Math.max(Math.round(Math.sqrt(has)), shape.shortestSide), shape.longestSide);
  if (has === side * side) return gridFromRows(rowsOf({ rows: side, columns: side, letters }));
  const needed = `${side}×${side} needs ${side * side}`;
  const message = `the board has ${plural(has, "tile")} and ${needed}: ${gap(has, side * side)}`;
  return inputError({ code: "tile-count", has, side }, message);
}

/** The commonest row length, so that the message blames the row with the slip. A square wins a tie. */
function usualLength(rows: readonly string[]): number {
  const votes = (length: number): number => rows.filter((row) => row.length === length).length;
  return rows.reduce((best, { length }) => (votes(length) > votes(best) ? length : best), rows.length);
}

function gap(has: number, needs: number): string {
  return has < needs ? `${needs - has} missing` : `${has - needs} too many`;
}
