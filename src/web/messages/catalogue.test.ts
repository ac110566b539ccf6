import ts from "typescript";
import { expect, test } from "vitest";
import { parseDay } from "../../core/day.ts";
import { loadLexicon, solve } from "../../index.ts";
import { ROOT } from "../../testing/wordgrid.ts";
import { cheatleLesson, griddleLesson } from "../game/lesson-puzzles.ts";
import { cheatleText } from "./cheatle.ts";
import { lessonText } from "./lessons.ts";
import { counted, explain, replaceParts } from "./locale.ts";

test("a translation that lacks a message, or takes other values, fails the type check", () => {
  const file = `${ROOT}src/web/messages/trial.ts`.replaceAll("\\", "/");
  const lines = [
    'import { type Catalogue, translate } from "./catalogue.ts"; declare const whole: Catalogue;',
    'translate("es", whole);',
    'const { play: _play, ...cheatle } = whole.cheatle; translate("es", { ...whole, cheatle });',
    'const { "not-a-date": _date, ...faults } = whole.faults; translate("es", { ...whole, faults });',
    'translate("es", { ...whole, cheatle: { ...whole.cheatle, hints: "pistas" } });',
  ];
  const options = {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    types: [],
    lib: ["lib.es2023.d.ts"],
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === file ? lines.join("\n") : readFile(name));
  const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], options, host));
  expect(
    faults.map(({ file: source, start }) => [
      source.fileName,
      source.getLineAndCharacterOfPosition(start).line,
    ]),
  ).toEqual([2, 3, 4].map((line) => [file, line]));
});

test("what the lessons say is true of the real words on their boards", async () => {
  const lexicon = await loadLexicon();
  const scores = ({ words, top, rare, high, low }) => ({
    words: words.map(({ word, score }) => [word, score]),
    top,
    rare,
    high,
    low,
  });
  for (const lesson of [cheatleLesson(), griddleLesson()])
    expect(scores(lesson)).toEqual(scores(solve(lexicon, lesson.game, lesson.board)));
  const { played } = lessonText.cheatle;
  expect([cheatleLesson().top.length, cheatleLesson().top.includes(played[2][0])]).toEqual([5, true]);
  expect(played.flat().join("").length).toBeGreaterThanOrEqual(20);
  expect(griddleLesson().words.find(({ word }) => word === "cat").counts).toEqual([3, 2, 1]);
});

test("a translation takes the place of the English, with its own plurals and its own words for the engine's faults", () => {
  const badDate = () => {
    try {
      return parseDay("soon");
    } catch (error) {
      return explain(error);
    }
  };
  expect([cheatleText.hints(0), cheatleText.hints(1), badDate()]).toEqual([
    "0 hints",
    "1 hint",
    expect.stringContaining("is not a date"),
  ]);
  replaceParts("fr", {
    cheatle: { hints: counted({ one: "# indice", other: "# indices" }) },
    faults: { "not-a-date": ({ text }) => `${text} n'est pas une date` },
  });
  expect([cheatleText.hints(0), cheatleText.hints(2), badDate()]).toEqual([
    "0 indice",
    "2 indices",
    "soon n'est pas une date",
  ]);
});
