import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../core/input-error.ts";
import { parseBoard } from "./board.ts";

test.each([
  "cats/qite/beef/rnod",
  "CATS QUITE BEEF RNOD",
  "cats,qite,beef,rnod",
  "cats, quite, beef, rnod,",
  "catsqitebeefrnod",
  "catsquitebeefrnod",
  "cats\r\nqite\r\nbeef\r\nrnod\r\n",
  "C A T S\nQu I T E\n\nB E E F\nR N O D",
  "c a t s / qu i t e / b e e f / r n o d",
  "c a t s q i t e b e e f r n o d",
  "C A T S Qu I T E B E E F R N O D",
  "C A T S/QI T E/B E E F/R N O D",
  "4 4\nC  A  T  S\nQu I  T  E\nB  E  E  F\nR  N  O  D\n",
  "4 4 C A T S Qu I T E B E E F R N O D",
  "4x4\r\ncats\r\nqite\r\nbeef\r\nrnod",
  "4\ncatsqitebeefrnod",
  "\ufeff cats\tqite\u00a0beef  rnod ",
])("%j is board A", (text) => expect(parseBoard("cheatle", text)).toBe("cats/qite/beef/rnod"));

test("QU is two tiles when that makes a full board", () => {
  expect(parseBoard("cheatle", "cats/quit/beef/rnod")).toBe("cats/quit/beef/rnod");
});

test("a stated size gives the rows of tiles that have none", () => {
  expect(parseBoard("cheatle", "3 4 c a t s r e e f n o d e")).toBe("cats/reef/node");
});

test.each([
  ["cheatle", "Th E A/In R S/Er T O", 'has "TH", but only QU can be a two-letter tile'],
  ["cheatle", "Th E A In R S Er T O", "only QU can be a two-letter tile"],
  ["cheatle", "C A T S Qu I T E B E E F R N O", "15 tiles and 4×4 needs 16: 1 missing"],
  ["cheatle", "C A T S/Qu I T/B E E F/R N O D", "row 2 has 3 tiles instead of 4: 1 missing"],
  ["cheatle", "4 4\ncat\nres\nnod", "the size 4×4, but it is 3×3"],
  ["cheatle", "catsqitebeefrno", "the board has 15 tiles and 4×4 needs 16: 1 missing"],
  ["cheatle", "cats/qit/beef/rnod", "row 2 has 3 tiles instead of 4: 1 missing"],
  ["cheatle", "cats/qite/be3f/rnod", 'row 3 has "3", which is not a letter'],
  ["cheatle", "cats/qite", "the board has 2 rows"],
  ["cheatle", "abcdef/abcdef/abcdef", "row 1 has 6 tiles"],
  ["cheatle", " ", "the board is empty"],
  ["cheatle", "a".repeat(5000), "over 1000 characters"],
  ["griddle", "abcd/abcd/abcd", "a grid of 3 rows needs 3 in each"],
  ["griddle", "quab/abc/abc", "row 1 has 4 tiles instead of 3"],
  ["griddle", "a".repeat(64), "15 too many"],
  ["chess", "abc/abc/abc", "is not a game"],
])("%s %j is refused: %s", (game, text, message) => expect(() => parseBoard(game, text)).toThrow(message));

test("any text gives a board that reads back the same, or one line of refusal", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aaabcquuQ /,\n13é"), maxLength: 40, size: "max" });
  fc.assert(
    fc.property(fc.constantFrom("cheatle", "griddle"), text, (game, typed) => {
      let board: string;
      try {
        board = parseBoard(game, typed);
      } catch (error) {
        return error instanceof InputError && !error.message.includes("\n");
      }
      return parseBoard(game, board) === board;
    }),
    { numRuns: 3000 },
  );
});
