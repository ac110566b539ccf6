import fc from "fast-check";
import { expect, test } from "vitest";
import { loadLexicon, replay, resultOf, solve, startGame } from "../index.ts";
import { someSave } from "../testing/saves.ts";
import { decodeSave, encodeSave, parseSaveKey, saveKey } from "./save.ts";

test("a save reads back as it was written", () => {
  const at = fc.nat();
  const word = fc.stringMatching(/^[a-z]{3,17}$/);
  const move = fc.oneof(
    ...[{ word }, { hint: fc.nat(30) }, { pause: fc.constant(true) }, { finish: fc.constant(true) }].map(
      (action) => fc.record({ at, ...action }),
    ),
  );
  const changes = fc.record({
    moves: fc.array(move),
    extra: fc.array(word),
    revealed: fc.boolean(),
    savedAt: fc.nat(2),
  });
  fc.assert(
    fc.property(changes, fc.boolean(), (changed, finished) => {
      const save = someSave(
        "2026-06-10",
        finished ? changed : { ...changed, result: undefined, relaxed: true },
      );
      expect(decodeSave("cheatle", encodeSave(save))).toEqual(save);
    }),
  );
});

test.each([
  ['[1,1,"2026-06-10",0,null,"42:ca', "damaged"],
  ['[1,1,"2026-06-31",0,null]', "damaged"],
  ['[1,1,"2026-06-10",0,null,"42:<b>"]', "damaged"],
  ['[1,1,"2026-06-10",0,[1,2]]', "damaged"],
  ['[1,1,"2026-06-10",0,[9000000000,1,1,1,1,1]]', "damaged"],
  ['[{"valueOf":1,"toString":1}]', "damaged"],
  ["null", "damaged"],
  ['[2,"anything"]', "newer"],
])("%s is %s", (text, verdict) => expect(decodeSave("cheatle", text)).toBe(verdict));

test("a game with more than five stars reads back", async () => {
  const puzzle = solve(await loadLexicon(), "cheatle", "tseo/oina/enln/eier");
  const moves = [...puzzle.top.slice(-6).map((word) => ({ at: 0, word })), { at: 0, finish: true }];
  const result = resultOf(replay(startGame(puzzle), moves).state);
  const save = someSave("2026-06-10", { moves, result });
  expect([result.stars, decodeSave("cheatle", encodeSave(save))]).toEqual([6, save]);
});

test("a key names the game, the lexicon, the day and the board", () => {
  const id = { game: "cheatle", lexicon: "0123abcd", day: "2026-06-10", board: "cats/qite/beef/rnod" };
  expect(saveKey(id)).toBe("wordgrid:cheatle:0123abcd:2026-06-10:cats/qite/beef/rnod");
  expect(parseSaveKey(saveKey(id))).toEqual(id);
  expect(parseSaveKey(saveKey({ ...id, day: undefined })).day).toBeUndefined();
  expect(parseSaveKey("wordgrid:settings")).toBeUndefined();
});
