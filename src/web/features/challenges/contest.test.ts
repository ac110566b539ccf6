import fc from "fast-check";
import { expect, test } from "vitest";
import { recordOf } from "../../../play/game.ts";
import { judge } from "./contest.ts";

const few = fc.nat(2);
const cheatle = fc.record({ game: fc.constant("cheatle"), score: few, hints: few, time: fc.nat(600_000) });
const griddle = fc.record({ game: fc.constant("griddle"), stars: few, tries: few });

test("friends are ranked as the standings would rank them", () => {
  fc.assert(
    fc.property(fc.oneof(fc.tuple(cheatle, cheatle), fc.tuple(griddle, griddle)), ([mine, theirs]) => {
      const { merit } = recordOf(mine);
      expect(judge(mine, theirs).outcome).toBe(
        ["lost", "tied", "won"][Math.sign(merit(mine) - merit(theirs)) + 1],
      );
    }),
  );
});

test("however long a relaxed game took, hints decide before time", () => {
  const quick = { game: "cheatle", score: 50, hints: 1, time: 60_000 };
  expect(judge({ ...quick, hints: 0, time: 9_000_000 }, quick)).toEqual({
    outcome: "won",
    decidedBy: "hints",
  });
});
