import { expect, test } from "vitest";
import { loadLexicon } from "../../languages/built-in.ts";
import { earnsStar } from "../../play/game.ts";
import { dealRound } from "./rounds.ts";

const lexicon = await loadLexicon();
const labelled = (labels) => ({ ...lexicon, labels: { slurs: "", obscene: "", coarse: "", ...labels } });

test.each([{ game: "cheatle" }, { game: "griddle", size: 4 }])(
  "a $game with an unfit goal or row is dealt again, and a slur or an obscene word is no word",
  (kind) => {
    const order = { kind, seed: "class" };
    const first = dealRound(labelled(), order);
    const [goal, other] = [true, false].map(
      (star) => first.words.find(({ word }) => earnsStar(first, word) === star).word,
    );
    const column = first.board.split("/").reduce((letters, row) => letters + row[1], "");
    for (const unfit of [goal, first.board.slice(1, 4), column]) {
      for (const list of ["slurs", "coarse"])
        expect(dealRound(labelled({ [list]: unfit }), order).board).not.toBe(first.board);
    }
    for (const list of ["slurs", "obscene"])
      expect(dealRound(labelled({ [list]: other }), order).words.map(({ word }) => word)).not.toContain(
        other,
      );
    expect(dealRound(labelled({ coarse: other }), order).coarse).toEqual([other]);
  },
);

test("a room's Cheatles keep the fifth promise", () => {
  for (let seed = 0; seed < 12; seed++) {
    const { top } = dealRound(lexicon, { kind: { game: "cheatle" }, seed: `${seed}` });
    const runs = top.flatMap((word) => [
      ...new Set(Array.from(word.slice(3), (_, at) => word.slice(at, at + 4))),
    ]);
    expect(new Set(runs).size).toBe(runs.length);
    expect(top.filter((word) => word.endsWith("s")).length).toBeLessThan(3);
  }
});
