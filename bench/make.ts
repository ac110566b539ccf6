/** Making puzzles from seeded sets of familiar words, on the built library. */
import { gridFromPrinted, straightLines } from "../src/core/grid.ts";
import { seededRandom } from "../src/core/random.ts";
import type * as Library from "../src/index.ts";
import { isEveryday } from "../src/lexicon/lexicon.ts";
import { figure, median, millisecondsOf, type Row } from "./measure.ts";

const { listWords, loadLexicon, make, solve } = (await import(
  new URL("../dist/index.js", import.meta.url).href
)) as typeof Library;

function drawWords(pool: readonly string[], count: number, random: (below: number) => number): Set<string> {
  const words = new Set<string>();
  while (words.size < count) words.add(pool[random(pool.length)] as string);
  return words;
}

/** Counts the obscene words on boards made from lists such as a primary school sets. */
function schoolLists(lexicon: Library.Lexicon, lists: number): Row {
  const obscene = lexicon.labels.obscene.split(" ");
  const pool = listWords(lexicon, 8).flatMap(({ word }) =>
    isEveryday(lexicon, word) && !/q(?!u)/.test(word) ? [word] : [],
  );
  const random = seededRandom("school");
  const puzzles = Array.from({ length: lists }, (_, seed) =>
    make(lexicon, drawWords(pool, 10 + random(21), random), `${seed}`),
  ).flat();
  const count = (has: (puzzle: Library.CheatlePuzzle) => boolean): number => puzzles.filter(has).length;
  const accepts = ({ words }: Library.CheatlePuzzle): boolean =>
    words.some(({ word }) => obscene.includes(word));
  const reads = ({ board }: Library.CheatlePuzzle): boolean => {
    const lines = straightLines(gridFromPrinted(board)).join(" ").replaceAll("q", "qu");
    return obscene.some((word) => lines.includes(word));
  };
  const traceable = count(({ board }) => accepts(solve(lexicon, "cheatle", board)));
  return [
    `Obscene words on the boards of ${lists} lists of 10 to 30 everyday words`,
    `Of ${puzzles.length} boards, ${count(reads)} read one in a line and ${count(accepts)} accept one, though ${traceable} have a path for one`,
    "None read or accepted",
  ];
}

export async function benchMake(): Promise<Row[]> {
  const lexicon = await loadLexicon();
  const pool = listWords(lexicon, 8).flatMap(({ word, familiar }) =>
    familiar && word.length >= 5 && !/q(?!u)/.test(word) ? [word] : [],
  );
  const row = async (count: number, sets: number, target: string): Promise<Row> => {
    const random = seededRandom(`make ${count}`);
    const times: number[] = [];
    const needed = new Map<string, number>();
    for (let set = 0; set < sets; set++) {
      const words = drawWords(pool, count, random);
      let made: Library.CheatlePuzzle[] = [];
      times.push(await millisecondsOf(() => (made = make(lexicon, words, `${set}`))));
      const side = made[0]?.board.indexOf("/");
      const outcome = made.length === 1 ? `one ${side}×${side}` : `${made.length} boards`;
      needed.set(outcome, (needed.get(outcome) ?? 0) + 1);
    }
    const outcomes = [...needed]
      .sort(([, a], [, b]) => b - a)
      .map(([outcome, often]) => `${often} on ${outcome}`);
    return [
      `Make a puzzle of ${count} words, ${sets} times`,
      `${outcomes.join(", ")}. Median ${figure(median(times))} ms, worst ${figure(Math.max(...times))} ms`,
      target,
    ];
  };
  return [
    await row(3, 200, "Always one board, median 100 ms"),
    await row(5, 200, "80% on one board, within 2 s"),
    await row(12, 50, "Three boards at most"),
    await row(30, 10, "Bounded"),
    schoolLists(lexicon, 200),
  ];
}
