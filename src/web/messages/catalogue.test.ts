import ts from "typescript";
import { expect, test } from "vitest";
import { parseDay } from "../../core/day.ts";
import { english, translations } from "../../testing/translations.ts";
import { loadCatalogue, loadFirstText } from "./catalogue.ts";

test("a translation that lacks a message, or takes other values, or code that overwrites one, fails the type check", () => {
  const file = `${import.meta.dirname}/trial.ts`.replaceAll("\\", "/");
  const lines = [
    'import type { FirstText } from "./en/first.ts"; import type { RestText } from "./en/rest.ts"; type Catalogue = FirstText & RestText; declare const whole: Catalogue;',
    "whole satisfies Catalogue;",
    "const { play: _play, ...cheatle } = whole.cheatle; ({ ...whole, cheatle }) satisfies Catalogue;",
    'import { explainWith } from "./later-formats.ts"; explainWith({ "board-empty": () => "" });',
    '({ ...whole, cheatle: { ...whole.cheatle, hints: "pistas" } }) satisfies Catalogue;',
    'whole.cheatle.refusals["too-short"] = String;',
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
  ).toEqual([2, 3, 4, 5].map((line) => [file, line]));
});

test.each(Object.entries(translations))("%s has lists as long as the English", (_, translation) => {
  const lengths = (messages, path) =>
    Array.isArray(messages)
      ? [`${path} has ${messages.length}`]
      : typeof messages === "object"
        ? Object.entries(messages).flatMap(([name, value]) => lengths(value, `${path}.${name}`))
        : [];
  expect(lengths(english, "")).toContain(".lessons.cheatle.rules has 6");
  expect(lengths(translation, "").sort()).toEqual(lengths(english, "").sort());
});

test("each catalogue has its own plurals, numbers and words for the engine's faults, and leaves the others alone", async () => {
  const sample = async (locale) => {
    const text = await loadCatalogue(await loadFirstText(locale));
    const badDate = await Promise.resolve("soon").then(parseDay).catch(text.explain);
    return [text.locale, text.cheatle.hints(0), text.cheatle.hints(2), text.printTenths(2.25), badDate];
  };
  expect(await sample("fr")).toEqual([
    "fr",
    "0 indice",
    "2 indices",
    "2,3",
    expect.stringContaining("pas une date"),
  ]);
  expect(await sample("en")).toEqual([
    "en",
    "0 hints",
    "2 hints",
    "2.3",
    expect.stringContaining("is not a date"),
  ]);
  expect(await sample("tlh")).toEqual(await sample("en"));
});
