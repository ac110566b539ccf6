import { type Grid, type GridShape, gridFromRows, rowsOf } from "./grid.ts";
import { InputError, inputError, quote } from "./input-error.ts";
import { A_TO_Z, plural, wordPattern } from "./text.ts";

/** A lettering tells how a language's letters are read. */
export interface Lettering {
  readonly alphabet: string;
  /** Turns what people type into the alphabet's letters, as far as it can be. */
  fold(text: string): string;
  capitals(letters: string): string;
}

export const LONGEST_BOARD_TEXT = 1000;

/** The first of these that is present splits the rows, and the later ones only space the tiles. */
const ROW_SEPARATORS: readonly RegExp[] = [/\s*\/\s*|\s*[\r\n]\s*/, /\s*,\s*/, /\s+/];
const SPACING = /[\s,]/g;
/** Board files often begin with their rows and columns, or their side. */
const STATED_SIZE = /^\s*([1-9])(?:[ \t,x×]+([1-9]))?\s+(?=\p{L})/u;

/** Reads a board as people type it. Throws an `InputError` that names the row and the cause. */
export function parseGrid(text: string, shape: GridShape, lettering: Lettering): Grid {
  if (typeof text !== "string") throw new InputError("the board must be text, such as cat/dog/hen");
  if (text.length > LONGEST_BOARD_TEXT) {
    const most = LONGEST_BOARD_TEXT;
    throw inputError({ code: "board-too-long", most }, `the board is over ${most} characters long`);
  }
  const plain = plainSquare(text, shape, lettering.alphabet);
  if (plain) return plain;
  const folded = lettering.fold(text);
  const size = STATED_SIZE.exec(folded);
  const rows = splitRows(folded.slice(size?.[0].length), lettering);
  if (!size) return arrangeTiles(rows, shape, lettering);
  const [height, width] = [Number(size[1]), Number(size[2] ?? size[1])];
  const grid = arrangeTiles(rows.length === 1 ? cutIntoRows(rows.join(""), width) : rows, shape, lettering);
  if (grid.rows === height && grid.columns === width) return grid;
  throw inputError(
    { code: "not-its-size", stated: `${height}×${width}`, has: `${grid.rows}×${grid.columns}` },
    `the board begins with the size ${height}×${width}, but it is ${grid.rows}×${grid.columns}`,
  );
}

/** Spaced tiles mean what they show. In rows of joined letters, QU is one tile only if the board needs it so. */
function arrangeTiles(rows: readonly string[], shape: GridShape, { capitals }: Lettering): Grid {
  const pieces = rows.flatMap(piecesOf);
  const isSpaced = pieces.filter(({ length }) => length === 1).length > pieces.length / 2;
  const byLetter = arrange(rows, shape);
  const byTile = shape.hasQuTile ? arrange(rows.map(joinQu), shape) : byLetter;
  const pair = pieces.find((piece) => piece.length > 1 && (piece !== "qu" || !shape.hasQuTile));
  const preferred = byLetter instanceof InputError || (isSpaced && !pair) ? byTile : byLetter;
  if (isSpaced && pair?.length === 2 && shape.hasQuTile) {
    // A forgotten space also joins two letters, but then the pieces make no board.
    const byPiece = arrange(
      rows.map((row) => row.replace(/([^\s,])[^\s,]+/g, "$1")),
      shape,
    );
    if (!(byPiece instanceof InputError)) {
      const message = `the board has ${quote(capitals(pair))}, but only QU can be a two-letter tile`;
      throw inputError({ code: "not-a-tile", letters: pair }, message);
    }
  }
  if (preferred instanceof InputError) throw preferred;
  return preferred;
}

function piecesOf(row: string): string[] {
  return row.split(SPACING).filter((piece) => piece !== "");
}

function cutIntoRows(tiles: string, width: number): string[] {
  const spaced = piecesOf(tiles);
  const pieces = spaced.length > 1 ? spaced : [...tiles];
  return Array.from({ length: Math.ceil(pieces.length / width) }, (_, row) =>
    pieces.slice(row * width, (row + 1) * width).join(" "),
  );
}

/** Reads the form that programs send by the million, which has no separators to work out. */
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

function splitRows(text: string, { alphabet, capitals }: Lettering): string[] {
  const trimmed = text.replace(/^[\s,/]+|[\s,/]+$/g, "");
  if (trimmed === "") throw inputError({ code: "board-empty" }, "the board is empty");
  const separator = ROW_SEPARATORS.find((pattern) => pattern.test(trimmed));
  const rows = separator ? trimmed.split(separator) : [trimmed];
  // When every piece is one tile, the separators were only spacing.
  const spacedTiles =
    rows.every((row) => joinQu(row).length === 1) ||
    (rows.every(({ length }) => length <= 2) &&
      rows.filter(({ length }) => length === 1).length > rows.length / 2);
  const result = spacedTiles ? [rows.join(" ")] : rows;
  result.forEach((text, index) => {
    const letter = [...text.replace(SPACING, "")].find((character) => !alphabet.includes(character));
    if (letter === undefined) return;
    const row = result.length > 1 ? index + 1 : undefined;
    const known = alphabet === A_TO_Z ? "from A to Z" : `among ${capitals(alphabet)}`;
    throw inputError(
      { code: "not-a-letter", letter, row },
      `${row ? `row ${row}` : "the board"} has ${quote(letter)}, which is not a letter ${known}`,
    );
  });
  return result;
}

/** Gives the grid that these rows make at one letter a tile, or the reason that they make none. */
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

/** Gives the commonest row length, so that the message blames the row with the slip. A square wins a tie. */
function usualLength(rows: readonly string[]): number {
  const votes = (length: number): number => rows.filter((row) => row.length === length).length;
  return rows.reduce((best, { length }) => (votes(length) > votes(best) ? length : best), rows.length);
}

function gap(has: number, needs: number): string {
  return has < needs ? `${needs - has} missing` : `${has - needs} too many`;
}
