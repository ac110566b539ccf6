/** Tells the boards in a stream of lines: one a line, or one row a line as board files have them. */

/** Two lists, so that no object is made, or copied to a thread, for each board. */
export interface Boards {
  readonly texts: string[];
  /** The line that each begins on, from 1. */
  readonly lines: number[];
}

/** The smallest board has nine tiles, so a line with fewer can only be a row, or a size such as `3 3`. */
const ROW = /^[\s,]*(?:[^\s,/][\s,]*){1,8}$/;
const SIZE = /^\s*\d(?:[\s,x×]+\d)?\s*$/;
/** Past a Griddle's seven rows and a size, these lines are no board. */
const MOST_LINES = 8;

/** The boards in batches of about `size`. No batch waits for more input, as its sender may be waiting for the answers. */
export async function* boardBatches(input: AsyncIterable<string[]>, size: number): AsyncGenerator<Boards> {
  const stream = new BoardStream();
  for await (const lines of input) {
    for (const line of lines) {
      stream.take(line);
      if (stream.count >= size) yield stream.drain();
    }
    if (stream.count > 0) yield stream.drain();
  }
  stream.endRows();
  if (stream.count > 0) yield stream.drain();
}

class BoardStream {
  private line = 0;
  private rows: { readonly text: string; readonly line: number }[] = [];
  private whole: Boards = { texts: [], lines: [] };
  /** After one whole board on a line, a short line is a mistake, and is answered at once. */
  private isOneALine = false;

  /** How many boards are complete. */
  get count(): number {
    return this.whole.texts.length;
  }

  drain(): Boards {
    const boards = this.whole;
    this.whole = { texts: [], lines: [] };
    return boards;
  }

  take(text: string): void {
    const line = ++this.line;
    const first = text.trimStart().charAt(0);
    if (first === "#") return;
    if (first === "") {
      // A file may leave a line blank after its size.
      if (!this.hasOnlySize()) this.endRows();
    } else if (this.isOneALine) this.add(text, line);
    else if (ROW.test(text) && this.rows.length < MOST_LINES) {
      if (SIZE.test(text)) this.endRows();
      this.rows.push({ text, line });
    } else {
      this.isOneALine = true;
      for (const row of [...this.rows.splice(0), { text, line }]) this.add(row.text, row.line);
    }
  }

  /** Completes the board whose rows have gathered, if any. */
  endRows(): void {
    const rows = this.rows.splice(0);
    if (rows[0]) this.add(rows.map(({ text }) => text).join("\n"), rows[0].line);
  }

  private add(text: string, line: number): void {
    this.whole.texts.push(text);
    this.whole.lines.push(line);
  }

  private hasOnlySize(): boolean {
    return this.rows.length === 1 && SIZE.test(this.rows[0]?.text ?? "");
  }
}
