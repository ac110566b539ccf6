/** Reviewing, loading and building, on the built library. */
import { execFileSync } from "node:child_process";
import { addDays, FIRST_DAY } from "../src/core/day.ts";
import { seededRandom } from "../src/core/random.ts";
import type * as Library from "../src/index.ts";
import type { Kind } from "../src/play/puzzle.ts";
import { alternate, figure, median, millisecondsOf, type Row, RUNS } from "./measure.ts";

const BUILT = new URL("../dist/index.js", import.meta.url).href;
const { buildLexicon, daily, listWords, loadLexicon, play, review, startGame } = (await import(
  BUILT
)) as typeof Library;

export async function benchEngine(): Promise<Row[]> {
  const lexicon = await loadLexicon();
  return [await reviewing(lexicon), loading(), await building(listWords(lexicon).map(({ word }) => word))];
}

/** Each daily of a year, after a middling game and after the longest that its rules allow. */
async function reviewing(lexicon: Library.Lexicon): Promise<Row> {
  const timesOf = async (kind: Kind): Promise<number[]> => {
    const times: number[] = [];
    for (let offset = 0; offset < 365; offset++) {
      const puzzle = daily(lexicon, { ...kind, day: addDays(FIRST_DAY, offset) });
      // With the best word left out, the game cannot end early in a win.
      const all = puzzle.words.slice(1).map(({ word }) => word);
      for (const words of [all.filter((_, place) => place % 8 === 0), all]) {
        const state = words.reduce((before: Library.GameState, word) => {
          const outcome = play(before, { at: 0, word });
          return outcome.ok ? outcome.state : before;
        }, startGame(puzzle));
        times.push((await alternate([() => millisecondsOf(() => review(state))], 3))[0]);
      }
    }
    return times;
  };
  const spread = (times: number[]): string =>
    `median ${figure(median(times))} ms, worst ${figure(Math.max(...times))} ms`;
  const [cheatle, griddle] = [
    await timesOf({ game: "cheatle" }),
    await timesOf({ game: "griddle", size: 7 }),
  ];
  return [
    "Review a game, over a year",
    `Cheatle: ${spread(cheatle)}. 7×7 Griddle: ${spread(griddle)}`,
    "20 ms",
  ];
}

function loading(): Row {
  const script = `
    const { loadLexicon } = await import(${JSON.stringify(BUILT)});
    const [start, resident] = [performance.now(), process.memoryUsage.rss()];
    await loadLexicon();
    console.log(performance.now() - start, (process.memoryUsage.rss() - resident) / 1e6);`;
  const runs = Array.from({ length: RUNS }, () =>
    execFileSync(process.execPath, ["--input-type=module", "--eval", script], {
      encoding: "utf8",
      env: {},
    }).split(" "),
  );
  const column = (index: number): string => figure(median(runs.map((run) => Number(run[index]))));
  return ["Load the built-in lexicon", `${column(0)} ms, ${column(1)} MB more resident`, "100 ms, 20 MB"];
}

async function building(words: readonly string[]): Promise<Row> {
  const random = seededRandom("bench");
  const many = words
    .map((word) => ({ word, place: random(2 ** 30) }))
    .sort((a, b) => a.place - b.place)
    .map(({ word }) => word);
  const few = many.slice(0, many.length / 10);
  const [buildFew, buildMany, sortFew, sortMany] = await alternate([
    () => millisecondsOf(() => buildLexicon(few)),
    () => millisecondsOf(() => buildLexicon(many)),
    () => millisecondsOf(() => few.toSorted()),
    () => millisecondsOf(() => many.toSorted()),
  ]);
  return [
    "Build a lexicon of ten times the words",
    `${figure(buildMany / buildFew)} times as long, where the sort alone takes ${figure(sortMany / sortFew)}`,
    "No faster growth than the sort",
  ];
}
