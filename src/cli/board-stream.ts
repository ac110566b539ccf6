/** Finds the boards in a stream, which has one board a line, or one row a line as board files do. */
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { LONGEST_BOARD_TEXT } from "../core/parse-grid.ts";

/** A batch is two lists, so that no object is made, or copied to a thread, for each board. */
export interface Boards {
  readonly texts: string[];
  /** Each board begins on this line, counted from 1. */
  readonly lines: number[];
}

/** The smallest board has nine tiles, so a line with fewer can only be a row, or a size such as `3 3`. */
const ROW = /^[\s,]*(?:[^\s,/][\s,]*){1,8}$/;
const SIZE = /^\s*\d(?:[\s,x×]+\d)?\s*$/;
/** No board has more lines than a size and a Griddle's seven rows. */
const MOST_LINES = 8;

/** Gives batches of about `size` boards. No batch waits for more input, as the sender may be waiting for answers. */
export async function* boardBatches(
  input: AsyncIterable<Buffer>,
  encoding: string | undefined,
  size: number,
): AsyncGenerator<Boards> {
  const stream = new BoardStream();
  for await (const lines of linesOf(input, encoding)) {
    for (const line of lines) {
      stream.take(line);
      if (stream.count >= size) yield stream.drain();
    }
    if (stream.count > 0) yield stream.drain();
  }
  stream.endRows();
  if (stream.count > 0) yield stream.drain();
}

/** Gives lines in batches, as they arrive. `readline` is no use here, as it keeps a line of any length in memory. */
async function* linesOf(
  input: AsyncIterable<Buffer>,
  encoding: string | undefined,
): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? encoding);
    const text = decoder.decode(chunk, { stream: true });
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith("\r");
    // A line that is too long for a board is kept only far enough to be refused as one.
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_BOARD_TEXT + 1);
    yield lines;
  }
  yield [unfinished + (decoder?.decode() ?? "")];
}

class BoardStream {
  private line = 0;
  private rows: { readonly text: string; readonly line: number }[] = [];
  private whole: Boards = { texts: [], lines: [] };
  /** After one whole board on a line, a short line is a mistake, and is answered at once. */
  private isOneALine = false;

  /** Counts the boards that are complete. */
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
