import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../core/day.ts";
import { buildLexicon, daily, loadLexicon, play, review, solve, startGame } from "../index.ts";
import { everyString, everyWorld, scoreIn } from "../testing/coach-twins.ts";
import { deduce, shownBy } from "./deduce.ts";
import { GOALS, triesAmong } from "./rules.ts";

const lexicon = await loadLexicon();
const gridOf = (board, words) => solve(buildLexicon(words), "griddle", board);
const played = (puzzle, words) =>
  words.reduce((state, word) => play(state, { at: 0, word }).state ?? state, startGame(puzzle));
const afterTries = (puzzle, words) => deduce(shownBy(puzzle, triesAmong(puzzle, words)));
const beginningsOf = (words) => [
  ...new Set(words.flatMap((word) => Array.from(word, (_, row) => word.slice(0, row + 1)))),
];

/** Small enough to list every set of words that each could have. Rows that repeat a letter make crowded grids. */
const smallGames = fc
  .constantFrom(
    ["abc/def/ghi", 4],
    ["aab/cdd/efg", 12],
    ["abc/ddd/efg", 9],
    ["aaaa/bbcc/ddee/fghh", 12],
    ["aabb/ccdd/eeee/ffgg", 8],
  )
  .chain(([board, most]) =>
    fc.record({
      board: fc.constant(board),
      words: fc.shuffledSubarray(everyString(board), { minLength: 1, maxLength: most }),
      turns: fc.integer({ min: 1, max: 4 }),
    }),
  )
  .map(({ board, words, turns }) => ({ board, puzzle: gridOf(board, words), tried: words.slice(0, turns) }));

test("each beginning's least and most are those of all the word lists that fit the counts", () => {
  fc.assert(
    fc.property(smallGames, ({ board, puzzle, tried }) => {
      const scored = everyWorld(board, puzzle.words.length, triesAmong(puzzle, tried)).flatMap((words) =>
        words.map((word) => ({ word, score: scoreIn(words, word) })),
      );
      const { outlook } = afterTries(puzzle, tried);
      for (const beginning of beginningsOf(everyString(board))) {
        const scores = [
          ...new Set(scored.filter(({ word }) => word.startsWith(beginning)).map((e) => e.score)),
        ];
        expect(outlook(beginning)).toMatchObject({ least: Math.min(...scores), most: Math.max(...scores) });
      }
    }),
    { numRuns: 300 },
  );
});

test("two grids that have shown the same things get the same marks and the same review", () => {
  let pairs = 0;
  fc.assert(
    fc.property(smallGames, fc.nat(), ({ board, puzzle, tried }, choice) => {
      const own = `${puzzle.words.map(({ word }) => word).sort()}`;
      const alike = everyWorld(board, puzzle.words.length, triesAmong(puzzle, tried)).filter((words) => {
        const scores = words.map((word) => scoreIn(words, word));
        const sameGoals = Math.max(...scores) === puzzle.high && Math.min(...scores) === puzzle.low;
        return sameGoals && `${words.toSorted()}` !== own;
      });
      if (alike.length === 0) return;
      pairs++;
      const seenIn = (grid) => ({
        marks: beginningsOf(everyString(board)).map(afterTries(grid, tried).outlook),
        review: review(played(grid, tried)),
      });
      expect(seenIn(gridOf(board, alike[choice % alike.length]))).toEqual(seenIn(puzzle));
    }),
    { numRuns: 300 },
  );
  expect(pairs).toBeGreaterThan(50);
});

test("on dealt grids no word's score is ever ruled out, so a highest or lowest word never is", () => {
  const games = fc
    .tuple(fc.integer({ min: 3, max: 7 }), fc.noBias(fc.nat(340)))
    // The calendar's grids came from the dealer, and reading one takes a thousandth of the time.
    .map(([size, days]) => daily(lexicon, { game: "griddle", size, day: addDays("2027-01-18", days) }))
    .chain((puzzle) =>
      fc.tuple(
        fc.constant(puzzle),
        fc.shuffledSubarray(puzzle.words, { maxLength: Math.min(10, puzzle.words.length) }),
      ),
    );
  let ruledOut = 0;
  fc.assert(
    fc.property(games, ([puzzle, tries]) => {
      const { outlook, couldReach } = deduce(shownBy(puzzle, tries));
      const wronged = puzzle.words.filter(({ word, score }) =>
        beginningsOf([word]).some(
          (beginning) =>
            outlook(beginning).least > score ||
            outlook(beginning).most < score ||
            GOALS.some((goal) => puzzle[goal] === score && !couldReach(beginning, goal)),
        ),
      );
      expect(wronged).toEqual([]);
      const words = tries.map(({ word }) => word);
      for (const { score, couldBeHigh, couldBeLow, verdict } of review(played(puzzle, words)).tries) {
        expect([score < puzzle.high || couldBeHigh, score > puzzle.low || couldBeLow]).toEqual([true, true]);
        if (verdict === "ruled-out") ruledOut++;
      }
    }),
    { numRuns: 300 },
  );
  expect(ruledOut).toBeGreaterThan(50);
});

test("each try is judged by what came before it, and a bonus word is no try", () => {
  const familiar = ["cat", "car", "can", "cot", "con", "cet", "bat", "bar", "bot", "den"];
  const puzzle = solve(buildLexicon(["cor"], familiar), "griddle", "cbd/aoe/trn");
  const { tries } = review(played(puzzle, ["cot", "cor", "con", "bat", "car", "den"]));
  expect(
    tries.map((each) => [each.word, each.couldBeHigh, each.couldBeLow, each.verdict, each.hits]),
  ).toEqual([
    ["cot", true, true, "probe", []],
    ["con", false, false, "ruled-out", []],
    ["bat", false, true, "shot", []],
    ["car", true, false, "shot", ["high"]],
    ["den", false, true, "shot", ["low"]],
  ]);
  expect(tries[0].running).toEqual([
    { goal: "high", before: 10, after: 4 },
    { goal: "low", before: 10, after: 4 },
  ]);
  expect(tries.map(({ known }) => known)).toEqual([0, 2, 0, 1, 0]);
});

test("a grid with no words, and one whose words all tie, have a review", () => {
  expect(review(startGame(gridOf("abc/def/ghi", ["cat"]))).tries).toEqual([]);
  expect(review(played(gridOf("abc/def/ghi", ["adg", "beh"]), ["beh"])).tries).toMatchObject([
    { couldBeHigh: true, couldBeLow: true, hits: ["high", "low"] },
  ]);
});
