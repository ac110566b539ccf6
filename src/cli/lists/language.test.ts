import { describe, expect, test } from "vitest";
import { playCheatle, startCheatle } from "../../cheatle/rules.ts";
import { daily, deal, listWords, loadLexicon, parseBoard, solve } from "../../index.ts";
import { libraryLexicon } from "../../languages/almanac.ts";
import { builtInLanguage } from "../../languages/built-in.ts";
import { ownAlmanac } from "../../languages/own-words.ts";
import { checkLanguage, foldLetters } from "../../lexicon/language.ts";
import { NO_LABELS } from "../../lexicon/lexicon.ts";
import { KINDS } from "../../play/puzzle.ts";
import { languageFor as languageOfLists } from "./language.ts";
import { readWordList } from "./word-list.ts";

const lines = (words: string) => words.split(" ").join("\n");
const languageFor = (code, ...texts) => languageOfLists(code, ...texts.map((text) => [{ text }]));
const lexiconFrom = (code: string, text: string) => {
  const language = languageFor(code, text);
  return libraryLexicon(ownAlmanac(language, NO_LABELS, readWordList(language, { text }).words));
};
const english = listWords(await loadLexicon()).flatMap(({ word, familiar }) => (familiar ? word : []));

describe("a host's language", () => {
  test.each([
    ["nl", "ruïne café België ijs", "", "ruine cafe belgie ijs"],
    ["sv", "Både äpple öga idé", "äåö", "både äpple öga ide"],
    ["pl", "żółw łąka gęś dźwig koń ćma", "óąćęłńśźż", "żółw łąka gęś dźwig koń ćma"],
    ["da", "æble søster båd", "åæø", "æble søster båd"],
    ["ru", "ёлка чай МИР", "аеийклмрч", "елка чай мир"],
    ["el", "ήλιος ΝΕΡΟ", "εηιλνορσ", "ηλιοσ νερο"],
    ["grc", "λόγος ΘΕΟΣ", "γεθλοσό", "λόγοσ θεοσ"],
    ["tr", "IŞIK KAPI İNCİ MİLLÎ", "ış", "ışık kapı inci milli"],
    ["az", "ILIQ İLAN", "ı", "ılıq ilan"],
    ["fi", "ILTA İZMIR", "", "ilta izmir"],
    ["uk", "мʼясо п'ять сім’я", "мопстьяі", "мясо пять сімя"],
    ["vi", "người nước Việt đất mặt ông", "âêôăđơư", "ngươi nươc viêt đât măt ông"],
    ["xx", "año ano niño", "ñ", "año ano niño"],
  ])("%s has tiles for its own letters, and folds the rest", (code, words, own, folded) => {
    for (const form of ["NFC", "NFD"]) {
      const language = languageFor(code, lines(words).normalize(form));
      checkLanguage(language);
      expect(language.alphabet.replace(/[a-z]/g, "")).toBe(own);
      expect(foldLetters(language, words)).toBe(folded);
    }
  });

  test("keeps a rare letter of its own before one that only loan words have", () => {
    const usual = Array(200).fill("aąbcćdeęf ghijklłmn ńoóprsśtu wyzż");
    const { alphabet } = languageFor("pl", lines([...usual, "źle video veto"].join(" ")));
    expect([alphabet.includes("ź"), alphabet.includes("v")]).toEqual([true, false]);
  });

  test("has dice that follow its letters' rates, and values that rise as they fall", () => {
    const { dice, values, promises } = languageFor("xx", english.join("\n"));
    const text = english.filter(({ length }) => length <= 9).join("");
    const count = (letters, letter) => letters.split(letter).length - 1;
    for (const letter of "abcdefghijklmnopqrstuvwxyz") {
      const faces = count(dice.join(""), letter);
      expect(faces, letter).toBeGreaterThan(0);
      expect(Math.abs(faces - (96 * count(text, letter)) / text.length), letter).toBeLessThan(1.2);
    }
    expect(values[0]).toContain("e");
    expect(values[4]).toContain("z");
    expect(promises.variedEndings).toEqual(["ed", "ing", "s"]);
  });

  test("takes its alphabet from both lists, and its dice from the familiar one", () => {
    const { alphabet, dice } = languageFor("sv", lines("öga zebra"), lines("båt tak"));
    expect(alphabet).toMatch(/åö$/);
    expect([...new Set(dice.join(""))].sort().join("")).toBe("abktå");
  });

  test("in another script deals every daily under its promises", () => {
    const respell = (word) =>
      word.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0x3cf));
    const lexicon = lexiconFrom("xx", english.map(respell).join("\n"));
    expect(lexicon.size).toBe(english.length);
    for (const kind of KINDS) {
      const { board, unkept, language } = daily(lexicon, { ...kind, day: "2026-03-01" });
      expect([language, unkept]).toEqual(["xx", undefined]);
      expect(board).toMatch(/^[а-я/]+$/);
    }
  });

  test("with too few letters for a row is refused that Griddle", () => {
    expect(() => deal(lexiconFrom("ru", lines("мама папа")), { game: "griddle", size: 4 }, "")).toThrow(
      "too few letters",
    );
  });

  const manyLetters = Array.from({ length: 200 }, (_, n) =>
    String.fromCharCode(0x4e00 + n, 0x4f00 + n, 0x5000 + n),
  );
  test.each([
    ["zh", manyLetters.join(" "), "it has 600 letters"],
    ["hi", "किताब पानी लड़की", "signs that join their letters"],
    ["th", "ข้าว น้ำตาล หนังสือ", "signs that join their letters"],
    [
      "ja",
      "カーカー カード",
      'signs that cannot be tiles, which leaves out 100% of its words, such as "カーカー"',
    ],
    ["nl", "12 34 !", "no word of 3 to 17 letters"],
    ["Dutch", "huis boom", "not a language code"],
  ])("%s is refused with the cause", (code, words, cause) => {
    expect(() => languageFor(code, lines(words))).toThrow(cause);
  });
});

describe("Q", () => {
  test.each([
    ["az", "qapı qar quş", true],
    ["it", "quando acqua questo", undefined],
    [
      "xx",
      `${english
        .slice(0, 2000)
        .filter((word) => !word.includes("q"))
        .join(" ")} iraq`,
      undefined,
    ],
  ])("in %s is a plain letter only if it often has no U", (code, words, plainQ) => {
    expect(languageFor(code, lines(words)).plainQ).toBe(plainQ);
  });

  test("as a plain letter is solved, played and hinted as one tile", () => {
    const lexicon = lexiconFrom("az", lines("qapı qar quş"));
    const puzzle = solve(lexicon, "cheatle", "QAR/UPI/ŞEE");
    expect([puzzle.board, puzzle.plainQ, puzzle.top.toSorted()]).toEqual([
      "qar/upı/şee",
      true,
      ["qapı", "qar", "quş"],
    ]);
    const start = { ...startCheatle(puzzle, true), hintPoints: 100 };
    expect(playCheatle(start, { word: "qap", at: 0 }).refusal).toBe("not-a-word");
    const hint = { hint: puzzle.top.indexOf("quş"), at: 0 };
    const hinted = [hint, hint, hint].reduce((state, move) => playCheatle(state, move).state, start);
    expect(playCheatle(hinted, hint).refusal).toBe("nothing-to-uncover");
    expect(
      solve(lexicon, "cheatle", "qar/upı/şee", { scoring: "classic" }).words.map(({ score }) => score),
    ).toEqual([1, 1, 1]);
  });
});

test("a built-in language keeps its tiles for a host's list", () => {
  expect(languageFor("es", "año")).toBe(builtInLanguage("es").editions[0].language);
  expect(listWords(lexiconFrom("de", lines("Grüße Café"))).map(({ word }) => word)).toEqual([
    "cafe",
    "grüsse",
  ]);
});

test("a board is read in a lexicon's tiles, and in English without one", () => {
  expect(parseBoard("griddle", "AÑO ÉST RÍN", lexiconFrom("es", "año"))).toBe("año/est/rin");
  expect(parseBoard("griddle", "AÑO ÉST RÍN")).toBe("ano/est/rin");
});

test("only a built-in language can be loaded", async () => {
  for (const code of ["nl", "constructor", null])
    await expect(loadLexicon(code)).rejects.toThrow("use en, es");
});
