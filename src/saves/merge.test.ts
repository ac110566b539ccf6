import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../core/day.ts";
import { wordsLogged } from "../core/moves.ts";
import { daily, loadLexicon, play, resultOf, startGame } from "../index.ts";
import { isLegal } from "../web/session/saved-game.ts";
import { needsPuzzle } from "./backup.ts";
import { bestStreak, currentStreak, historyOf } from "./history.ts";
import { mergeSaves, withStars } from "./merge.ts";
import { decodeSave, encodeSave, saveKey } from "./save.ts";
import { memoryStore } from "./store.ts";

const DAY = "2026-06-10";
const lexicon = await loadLexicon();
const cheatle = daily(lexicon, { game: "cheatle", day: DAY });
const griddle = daily(lexicon, { game: "griddle", size: 3, day: DAY });
const [HIGH, MIDDLE, LOW] = [0, 4, -1].map((place) => griddle.words.at(place).word);

/** The save that a page would keep after these actions, a second apart. Those that the rules refuse are left out. */
function played(
  puzzle,
  actions,
  { late = 0, relaxed = false, revealed = false, extra = [], shed = false } = {},
) {
  let state = startGame(puzzle, { relaxed });
  actions.forEach((action, second) => {
    state =
      play(state, { at: second * 1000, ...(typeof action === "string" ? { word: action } : action) }).state ??
      state;
  });
  const { over, moves, found } = state;
  const save = {
    edition: 1,
    begun: addDays(DAY, late),
    relaxed: state.relaxed ?? false,
    revealed: over && revealed,
    result: over ? resultOf(state) : undefined,
    moves: over && shed ? [] : moves,
    extra: over && !shed ? extra.filter((word) => !found.includes(word)) : [],
    savedAt: 0,
  };
  return decodeSave(puzzle.game, encodeSave(withStars(save, puzzle)));
}

const [PLAY, FINISH] = [{ pause: true }, { finish: true }];
const [ONE, TWO, THREE] = cheatle.top;
const SHORT = cheatle.words.at(-1).word;
const wordsOf = (...saves) =>
  [...new Set(saves.flatMap((save) => [...wordsLogged(save), ...save.extra]))].sort();

test.each([
  ["Play pressed, with no words", played(cheatle, [PLAY]), played(cheatle, [ONE, TWO])],
  ["one word of their three", played(cheatle, [ONE]), played(cheatle, [ONE, TWO, THREE])],
  ["less time on the clock", played(cheatle, [ONE]), played(cheatle, [ONE, PLAY])],
  ["given up with no try", played(griddle, [FINISH]), played(griddle, [HIGH, LOW])],
  ["a worse result", played(griddle, [MIDDLE, HIGH, LOW]), played(griddle, [HIGH, LOW])],
  ["as many stars, but is unfinished", played(cheatle, [ONE, SHORT]), played(cheatle, [ONE, FINISH])],
  ["finished with fewer stars", played(cheatle, [SHORT, FINISH]), played(cheatle, [ONE, TWO, THREE])],
  [
    "more stars in play, but their answers were shown",
    played(cheatle, [ONE, TWO]),
    played(cheatle, [SHORT, FINISH], { revealed: true }),
  ],
  ["finished without a word, which keeps no streak", played(cheatle, [FINISH]), played(cheatle, [ONE])],
  ["its log given up", played(griddle, [HIGH, LOW], { shed: true }), played(griddle, [HIGH, LOW])],
])("mine has %s, so theirs stays, with my words beside it", (_, mine, theirs) => {
  const kept = { ...theirs, extra: wordsOf(mine).filter((word) => !wordsOf(theirs).includes(word)) };
  expect([mergeSaves(mine, theirs), mergeSaves(theirs, mine)]).toEqual([kept, kept]);
});

test("a game in play from release 2, which noted no stars, is weighed with its puzzle", () => {
  const [inPlay, finished] = [played(cheatle, [ONE, TWO]), played(cheatle, [SHORT, FINISH])];
  const old = { ...inPlay, stars: undefined };
  expect([needsPuzzle(old, finished), needsPuzzle(inPlay, finished)]).toEqual([true, false]);
  expect(mergeSaves(finished, old, cheatle)).toEqual({ ...inPlay, extra: [SHORT] });
});

test("a game finished later from the archive takes the start date of the copy begun on its day", () => {
  const theirs = played(cheatle, [TWO, FINISH], { late: 9 });
  expect(mergeSaves(played(cheatle, [ONE]), theirs)).toEqual({ ...theirs, begun: DAY, extra: [ONE] });
});

test("two copies in play keep each other's words, and two of one game those found after its end", () => {
  const further = played(cheatle, [ONE, TWO]);
  expect(mergeSaves(played(cheatle, [THREE]), further)).toEqual({ ...further, extra: [THREE] });
  const after = (word) => played(cheatle, [ONE, FINISH], { extra: [word] });
  expect(mergeSaves(after(TWO), after(THREE)).extra).toEqual([TWO, THREE].sort());
});

function anyCopy(puzzle) {
  const words = [...puzzle.words.slice(0, 5), ...puzzle.words.slice(-2)].map(({ word }) => word);
  const actions = fc.array(fc.constantFrom(...words, PLAY, FINISH, { hint: 4 }), { maxLength: 7 });
  const options = fc.record({
    late: fc.nat(2),
    relaxed: fc.boolean(),
    revealed: fc.boolean(),
    shed: fc.boolean(),
    extra: fc.shuffledSubarray(words, { maxLength: 3 }),
  });
  // Short logs of few words often agree, and the ties are where merging can go wrong.
  const log = fc.oneof(actions, fc.constantFrom([words[0], FINISH], [FINISH], [words[0]]));
  return fc.tuple(log, options).map((copy) => played(puzzle, ...copy));
}

for (const puzzle of [cheatle, griddle]) {
  const copy = anyCopy(puzzle);

  test(`${puzzle.game}: no merge drops a word, and the outcome replays`, () => {
    const property = fc.property(fc.array(copy, { minLength: 2, maxLength: 4 }), (copies) => {
      const all = copies.reduce((one, other) => mergeSaves(one, other));
      expect([wordsOf(all), isLegal(puzzle, all, new Set())]).toEqual([wordsOf(...copies), true]);
    });
    fc.assert(property, { numRuns: 1000 });
  });

  test(`${puzzle.game}: order, grouping and repetition make no difference`, () => {
    const property = fc.property(copy, copy, copy, (a, b, c) => {
      expect([mergeSaves(a, a), mergeSaves(a, b)]).toEqual([a, mergeSaves(b, a)]);
      // A game in play that has displaced a finished one is itself displaced when answers turn out to have been shown.
      if ([a, b, c].some(({ revealed }) => revealed) && [a, b, c].some(({ result }) => !result)) return;
      const all = mergeSaves(mergeSaves(a, b), c);
      expect([
        mergeSaves(a, mergeSaves(b, c)),
        mergeSaves(mergeSaves(c, a), b),
        mergeSaves(mergeSaves(b, a), mergeSaves(c, b)),
        ...[a, b, c, all].map((again) => mergeSaves(all, again)),
        decodeSave(puzzle.game, encodeSave(all)),
      ]).toEqual(new Array(8).fill(all));
    });
    fc.assert(property, { numRuns: 1000 });
  });

  test(`${puzzle.game}: no streak gets shorter`, () => {
    const week = fc.array(fc.tuple(copy, copy), { minLength: 5, maxLength: 5 });
    const streaks = (saves) => {
      const entries = saves.map((save, ago) => [
        saveKey({ ...puzzle, day: addDays(DAY, -ago) }),
        encodeSave({ ...save, begun: addDays(save.begun, -ago) }),
      ]);
      const history = historyOf(memoryStore(new Map(entries)), puzzle.game, "en");
      return [currentStreak(history, DAY), bestStreak(history)];
    };
    const property = fc.property(week, (days) => {
      const merged = streaks(days.map((copies) => mergeSaves(...copies)));
      for (const side of [0, 1]) {
        streaks(days.map((copies) => copies[side])).forEach((length, kind) => {
          expect(merged[kind]).toBeGreaterThanOrEqual(length);
        });
      }
    });
    fc.assert(property, { numRuns: 300 });
  });
}
