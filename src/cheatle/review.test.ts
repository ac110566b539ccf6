import fc from "fast-check";
import { expect, test } from "vitest";
import { buildLexicon, daily, loadLexicon, play, replay, review, solve, startGame } from "../index.ts";
import { longestSharedRun } from "../testing/coach-twins.ts";
import { everyPath } from "../testing/twins.ts";
import { scoreOf } from "./rules.ts";
import { tilesOf } from "./tiles.ts";

const lexicon = await loadLexicon();
const played = (puzzle, words) =>
  words.reduce((state, word) => play(state, { at: 0, word }).state ?? state, startGame(puzzle));
const boardOf = (board, words) => solve(buildLexicon(words), "cheatle", board);

const games = fc
  .tuple(fc.integer({ min: 3, max: 5 }), fc.integer({ min: 3, max: 4 }))
  .chain(([rows, columns]) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(..."aaeeeiiosstrnldpq"), minLength: columns, maxLength: columns }),
      {
        minLength: rows,
        maxLength: rows,
      },
    ),
  )
  .map((rows) => solve(lexicon, "cheatle", rows.join("/")))
  .chain((puzzle) => {
    const words = puzzle.words.map(({ word }) => word);
    const some = fc.shuffledSubarray(words, { maxLength: Math.min(12, words.length) });
    return some.map((found) => played(puzzle, found));
  });

test("every near miss is familiar, unfound, on the board and close to a found word, and the best come first", () => {
  let seen = 0;
  fc.assert(
    fc.property(games, (state) => {
      const { puzzle, found } = state;
      const { nearMisses } = review(state);
      const names = nearMisses.map(({ word }) => word);
      const missed = puzzle.words.filter(({ word, familiar }) => familiar && !found.includes(word));
      expect(names).toEqual(missed.map(({ word }) => word).filter((word) => names.includes(word)));
      expect(names.length).toBeLessThanOrEqual(5);

      for (const { word, from, gain, path, fromPath, before, after } of nearMisses) {
        seen++;
        expect(found).toContain(from);
        expect(everyPath(puzzle.board, word)).toContainEqual(path);
        expect(everyPath(puzzle.board, from)).toContainEqual(fromPath);
        expect(`,${fromPath},`).toContain(`,${path.slice(before, path.length - after)},`);
        const shared = longestSharedRun(puzzle.board, word, from);
        expect(shared === fromPath.length || shared > Math.max(path.length, fromPath.length) / 2).toBe(true);
        expect(gain).toBe(scoreOf(puzzle, [...found, word]) - scoreOf(puzzle, found));
      }

      // Nor is a plain extension passed over for a worse word.
      const better =
        names.length < 5
          ? missed
          : missed.slice(
              0,
              missed.findIndex(({ word }) => word === names[4]),
            );
      const extensions = better.filter(({ word }) =>
        found.some((from) => word.includes(from) && tilesOf(word, {}).length <= tilesOf(from, {}).length + 2),
      );
      expect(names).toEqual(expect.arrayContaining(extensions.map(({ word }) => word)));
    }),
    { numRuns: 300 },
  );
  expect(seen).toBeGreaterThan(300);
});

test("a near miss is credited to the closest word, and the same letters on other tiles are not close", () => {
  const puzzle = boardOf("shun/xdet/xxxx", ["shunted", "shunt", "hunt"]);
  expect(review(played(puzzle, ["hunt", "shunt"])).nearMisses).toMatchObject([
    { word: "shunted", from: "shunt", before: 0, after: 2 },
  ]);
  const missesOn = (board) => review(played(boardOf(board, ["cart", "card"]), ["cart"])).nearMisses;
  expect(missesOn("cart/xxxd/xxxx")).toMatchObject([{ word: "card", from: "cart" }]);
  expect(missesOn("cart/xxxx/card")).toEqual([]);
});

test("the timeline has each word and hint with the score so far, and a hint does not end a dry spell", () => {
  const puzzle = solve(lexicon, "cheatle", "cats/qite/beef/rnod");
  const words = ["acquitted", "cat", "cats", "beef", "bee", "quite"];
  const moves = [
    { at: 0, pause: true },
    ...words.map((word, turn) => ({ at: 1000 * (turn + 1), word })),
    { at: 8000, hint: 1 },
    { at: 9500, finish: true },
  ];
  const { timeline, drySpell, tiles } = review(replay(startGame(puzzle), moves).state);
  expect(timeline.map(({ kind }) => kind).join(" ")).toBe("top word word word word word hint");
  expect(timeline.map(({ score }) => score)).toEqual(
    [1, 2, 3, 4, 5, 6, 6].map((count) => scoreOf(puzzle, words.slice(0, count))),
  );
  expect(drySpell).toEqual({ from: 6000, to: 9500 });
  expect([tiles.found[0], tiles.found[4], tiles.found[12]]).toEqual([3, 2, 0]);
});

test("a game with no moves has an empty review, even on a board with no words", () => {
  expect(review(startGame(boardOf("xxx/xxx/xxx", ["cat"])))).toMatchObject({
    nearMisses: [],
    timeline: [],
    drySpell: { from: 0, to: 0 },
    tip: undefined,
  });
});

test("the tip is about what would have won a star, and not about the commonest ending", () => {
  const puzzle = daily(lexicon, { game: "cheatle", day: "2026-12-25" });
  const moves = ["hot", "shot", "host", "hunt", "the", "ghost", "hunted"].map((word) => ({ at: 0, word }));
  expect(review(replay(startGame(puzzle), moves).state).tip).toEqual({ kind: "growth", top: 2 });
});

test("a tip says only what is true of its game, and each kind is given", () => {
  const kinds = new Set();
  fc.assert(
    fc.property(games, (state) => {
      const { puzzle, found, hintPoints } = state;
      const { tip } = review(state);
      kinds.add(tip?.kind);
      if (!tip) return;
      const familiar = puzzle.words.filter((entry) => entry.familiar).map(({ word }) => word);
      const count = (words, pattern) => words.filter((word) => new RegExp(pattern).test(word)).length;
      const letters = (words) => words.map((word) => word.length);
      const claims = {
        ending: ({ ending, words, top }) => [
          [found, familiar, puzzle.top].map((list) => count(list, `${ending}$`)),
          [0, words, top],
        ],
        tile: ({ tile, top }) => [
          [count(found, tile), count(puzzle.top, tile)],
          [0, top],
        ],
        growth: ({ top }) => [
          count(
            puzzle.top.filter((word) => !found.includes(word)),
            found.join("|"),
          ),
          top,
        ],
        hints: ({ hints }) => [Math.floor(hintPoints / 20), hints],
        length: ({ longest, shortestTop }) => [
          [Math.max(...letters(found)), Math.min(...letters(puzzle.top)), longest < shortestTop],
          [longest, shortestTop, true],
        ],
      };
      const [truth, said] = claims[tip.kind](tip);
      expect([said, state.over, found.length > (["ending", "tile"].includes(tip.kind) ? 2 : 0)]).toEqual([
        truth,
        false,
        true,
      ]);
    }),
    { numRuns: 300 },
  );
  expect(kinds).toEqual(new Set([undefined, "ending", "tile", "growth", "hints", "length"]));
});

test("a word with QU has used a U", () => {
  const puzzle = boardOf("qita/xtux/snxb", ["quit", "tit", "tax", "nuts", "stun", "tuns", "bunt"]);
  expect(review(played(puzzle, ["quit", "tit", "tax"])).tip).toMatchObject({ kind: "tile", tile: "n" });
});
