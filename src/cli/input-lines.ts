import { LONGEST_BOARD_TEXT } from "../core/parse-grid.ts";

/** Lines of text in batches, as they arrive. It takes any line ending, and UTF-8 or marked UTF-16. */
export async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of input) {
    decoder ??= new TextDecoder(chunk[0] === 0xff ? "utf-16le" : chunk[0] === 0xfe ? "utf-16be" : "utf-8");
    const text = decoder.decode(chunk, { stream: true });
    const lines = (unfinished + (afterReturn ? text.replace(/^\n/, "") : text)).split(/\r\n|\r|\n/);
    afterReturn = text.endsWith("\r");
    // A line that is too long for a board is kept only far enough to be refused as one.
    unfinished = (lines.pop() ?? "").slice(0, LONGEST_BOARD_TEXT + 1);
    yield lines;
  }
  if (unfinished !== "") yield [unfinished];
}
