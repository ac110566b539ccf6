import { type Grid, gridFromRows, rowsOf } from "./grid.ts";
import { InputError, quote } from "./input-error.ts";
import { plural } from "./plural.ts";

/** The boards that one game takes. */
export interface GridShape {
  readonly shortestSide: number;
  readonly longestSide: number;
  readonly square: boolean;
  /** Whether a typed `qu` may stand for the one tile `q`. */
  readonly hasQuTile: boolean;
}

export const LONGEST_BOARD_TEXT = 1000;

/** Strongest first: the first one present splits the rows, and weaker ones only space the tiles. */
const ROW_SEPARATORS: readonly RegExp[] = [/\s*\/\s*|\s*[\r\n]\s*/, /\s*,\s*/, /\s+/];
const SPACING = /[\s,]/g;

/** Reads a board as people type it. Throws an `InputError` that names the row and the cause. */
export function parseGrid(text: string, shape: GridShape): Grid {
  if (typeof text !== "string") throw new InputError("the board must be text, such as cat/dog/hen");
  if (text.length > LONGEST_BOARD_TEXT) {
    throw new InputError(`the board is over ${LONGEST_BOARD_TEXT} characters long`);
  }
  const plain = plainSquare(text, shape);
  if (plain) return plain;
  const rows = splitRows(text);
  const byLetter = arrange(rows, shape);
  if (typeof byLetter !== "string") return byLetter;
  const byTile = shape.hasQuTile ? arrange(rows.map(joinQu), shape) : byLetter;
  if (typeof byTile !== "string") return byTile;
  throw new InputError(byTile);
}

/** The form that programs send by the million. It has no separators to work out. */
function plainSquare(text: string, { shortestSide, longestSide }: GridShape): Grid | undefined {
  const side = Math.sqrt(text.length);
  const fits = Number.isInteger(side) && side >= shortestSide && side <= longestSide;
  return fits && /^[a-z]+$/.test(text) ? { rows: side, columns: side, letters: text } : undefined;
}

function joinQu(row: string): string {
  return row.replaceAll("qu", "q");
}

function splitRows(text: string): string[] {
  const trimmed = text.toLowerCase().replace(/^[\s,/]+|[\s,/]+$/g, "");
  if (trimmed === "") throw new InputError("the board is empty");
  const separator = ROW_SEPARATORS.find((pattern) => pattern.test(trimmed));
  const rows = separator ? trimmed.split(separator) : [trimmed];
  // When every piece is one tile, the separators were only spacing.
  const spacedTiles = rows.every((row) => joinQu(row).length === 1);
  const result = spacedTiles ? [rows.join(" ")] : rows;
  result.forEach((row, index) => {
    const stranger = /[^a-z\s,]/u.exec(row)?.[0];
    if (stranger === undefined) return;
    const place = result.length > 1 ? `row ${index + 1}` : "the board";
    throw new InputError(`${place} has ${quote(stranger)}, which is not a letter from A to Z`);
  });
  return result;
}

/** The grid that these rows make at one letter a tile, or the reason that they make none. */
function arrange(spacedRows: readonly string[], shape: GridShape): Grid | string {
  const rows = spacedRows.map((row) => row.replace(SPACING, ""));
  if (rows.length === 1) return arrangeAsSquare(rows.join(""), shape);

  const sides = `${shape.shortestSide} to ${shape.longestSide}`;
  const fits = (side: number): boolean => side >= shape.shortestSide && side <= shape.longestSide;
  if (!fits(rows.length)) return `the board has ${rows.length} rows, but it needs ${sides}`;

  const width = usualLength(rows);
  const oddRow = rows.findIndex((row) => row.length !== width);
  if (oddRow >= 0) {
    const length = rows[oddRow]?.length ?? 0;
    return `row ${oddRow + 1} has ${plural(length, "tile")} instead of ${width}: ${gap(length, width)}`;
  }
  if (shape.square && width !== rows.length) {
    return `row 1 has ${plural(width, "tile")}, but a grid of ${rows.length} rows needs ${rows.length} in each`;
  }
  if (!fits(width)) return `row 1 has ${plural(width, "tile")}, but a row needs ${sides}`;
  return gridFromRows(rows);
}

function arrangeAsSquare(letters: string, shape: GridShape): Grid | string {
  const nearest = Math.round(Math.sqrt(letters.length));
  const side = Math.min(Math.max(nearest, shape.shortestSide), shape.longestSide);
  if (letters.length === side * side) return gridFromRows(rowsOf({ rows: side, columns: side, letters }));
  const needed = `${side}×${side} needs ${side * side}`;
  return `the board has ${plural(letters.length, "tile")} and ${needed}: ${gap(letters.length, side * side)}`;
}

/** The commonest row length, so that the message blames the row with the slip. A square wins a tie. */
function usualLength(rows: readonly string[]): number {
  const votes = (length: number): number => rows.filter((row) => row.length === length).length;
  return rows.reduce((best, { length }) => (votes(length) > votes(best) ? length : best), rows.length);
}

function gap(has: number, needs: number): string {
  return has < needs ? `${needs - has} missing` : `${has - needs} too many`;
}
