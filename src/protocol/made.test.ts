import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../core/input-error.ts";
import { readFixture } from "../testing/released.ts";
import { cutText, madePath, parseMadeCode, printMadeCode, tidyText } from "./made.ts";

const PINNED = ["made-1", "made-3"].flatMap((folder) => readFixture(`${folder}/links.json`));
const SET = {
  language: "en",
  title: "<b>Ours</b>",
  message: "Well done 🎂\nLove, us",
  seconds: 300,
  boards: [
    {
      board: "cats/qite/beef/rnod",
      top: ["quite", "tacquibe"],
      clues: ["rather", ""],
      spellings: ["quite", "tac-quibé"],
    },
  ],
};

test("every released link opens as the puzzle that it was made from", () => {
  expect(PINNED.length).toBeGreaterThan(0);
  for (const { path, set } of PINNED) expect(parseMadeCode(path.split("#made=")[1])).toEqual(set);
});

test("any text comes back as it was kept, in a code that shows no word and has no long run", () => {
  const text = (maxLength) => fc.string({ unit: "binary", maxLength });
  fc.assert(
    fc.property(text(20), text(150), text(20), fc.boolean(), (title, message, clue, bank) => {
      const boards = [{ ...SET.boards[0], clues: [tidyText(clue), ""] }];
      const set = {
        ...SET,
        title: tidyText(title),
        message: tidyText(message, "lines"),
        boards,
        ...(bank && { bank }),
      };
      const code = printMadeCode(set);
      expect(code).toMatch(/^(?:[^\W_aeiou]{150}-)*[^\W_aeiou]{1,150}$/i);
      expect(parseMadeCode(code.replaceAll("-", ""))).toEqual(set);
      expect(parseMadeCode(`${code}).`)).toEqual(set);
    }),
  );
});

test("a code that is cut anywhere, or has any character changed, is called damaged", () => {
  const code = printMadeCode(SET);
  for (let at = 0; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === "b" ? "c" : "b") + code.slice(at + 1);
    for (const bad of [code.slice(0, at), changed])
      expect(() => parseMadeCode(bad)).toThrow("damaged or cut short");
  }
});

test.each([
  { boards: [] },
  { boards: [{ ...SET.boards[0], top: ["quite", "zebra"] }] },
  { boards: [{ ...SET.boards[0], top: ["quite", "quite"] }] },
  { boards: [{ ...SET.boards[0], board: "cats/qite" }] },
  { boards: [{ ...SET.boards[0], spellings: ["quite", "x".repeat(41)] }] },
  { seconds: -1 },
  { title: "x".repeat(61) },
  { message: "x".repeat(100_000) },
])("unsound puzzle %# is refused, though its check is right", (changes) => {
  expect(() => parseMadeCode(printMadeCode({ ...SET, ...changes }))).toThrow(InputError);
});

test("a link names a later board and another language before its fragment", () => {
  expect(madePath({ ...SET, language: "es" }, 1)).toMatch(/^cheatle\/\?lang=es&part=2#made=1[\w-]+$/);
});

test.each([
  ["we love you", 11, "we love you"],
  ["we love you", 10, "we love…"],
  ["abcdef", 4, "abc…"],
  ["ab🎂🎂", 4, "ab…"],
  ["a🎂🎂", 4, "a🎂…"],
])("%j cut to %i is %j", (text, longest, cut) => expect(cutText(text, longest)).toBe(cut));
