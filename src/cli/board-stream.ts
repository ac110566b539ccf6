/** Tells the boards in a stream of lines: one a line, or one row a line as board files have them. */

export interface NumberedBoard {
  readonly text: string;
  /** The line that it begins on, from 1. */
  readonly line: number;
}

/** The smallest board has nine tiles, so a line with fewer can only be a row, or a size such as `3 3`. */
const ROW = /^[\s,]*(?:[^\s,/][\s,]*){1,8}$/;
const SIZE = /^\s*\d(?:[\s,x×]+\d)?\s*$/;
/** Past a Griddle's seven rows and a size, these lines are no board. */
const MOST_LINES = 8;

/** The boards in batches of up to `size`. No batch waits for more input, as its sender may be waiting for the answers. */
export async function* boardBatches(
  input: AsyncIterable<string[]>,
  size: number,
): AsyncGenerator<NumberedBoard[]> {
  const stream = new BoardStream();
  for await (const lines of input) {
    for (let start = 0; start < lines.length; start += size) {
      const boards: NumberedBoard[] = [];
      for (const line of lines.slice(start, start + size)) boards.push(...stream.take(line));
      if (boards.length > 0) yield boards;
    }
  }
  const last = stream.end();
  if (last.length > 0) yield last;
}

class BoardStream {
  private line = 0;
  private rows: NumberedBoard[] = [];
  /** After one whole board on a line, a short line is a mistake, and is answered at once. */
  private isOneALine = false;

  /** The boards that this line completes. */
  take(text: string): NumberedBoard[] {
    const next = { text, line: ++this.line };
    if (/^\s*#/.test(text)) return [];
    // A file may leave a line blank after its size.
    if (text.trim() === "") return this.hasOnlySize() ? [] : this.end();
    if (this.isOneALine) return [next];
    if (!ROW.test(text) || this.rows.length === MOST_LINES) {
      this.isOneALine = true;
      return [...this.rows.splice(0), next];
    }
    const ended = SIZE.test(text) ? this.end() : [];
    this.rows.push(next);
    return ended;
  }

  /** The board whose rows have gathered, if any. */
  end(): NumberedBoard[] {
    const rows = this.rows.splice(0);
    return rows[0] ? [{ text: rows.map(({ text }) => text).join("\n"), line: rows[0].line }] : [];
  }

  private hasOnlySize(): boolean {
    return this.rows.length === 1 && SIZE.test(this.rows[0]?.text ?? "");
  }
}
