import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { parseDay } from "../../core/day.ts";
import { translations } from "../../testing/translations.ts";
import { ROOT } from "../../testing/wordgrid.ts";
import { countedIn, explain, part, printTenths, setLocale, withText } from "./locale.ts";

/** The English, with each part under the name of its file. */
const english = {};
for (const file of readdirSync(import.meta.dirname).filter((name) => !/^(catalogue|locale)\./.test(name)))
  english[file.replace(".ts", "")] = Object.values(await import(`${import.meta.dirname}/${file}`)).find(
    (value) => typeof value === "object",
  );

test("a translation that lacks a message, or takes other values, fails the type check", () => {
  const file = `${ROOT}src/web/messages/trial.ts`.replaceAll("\\", "/");
  const lines = [
    'import type { Catalogue } from "./catalogue.ts"; declare const whole: Catalogue;',
    "whole satisfies Catalogue;",
    "const { play: _play, ...cheatle } = whole.cheatle; ({ ...whole, cheatle }) satisfies Catalogue;",
    'const { "not-a-date": _date, ...faults } = whole.faults; ({ ...whole, faults }) satisfies Catalogue;',
    '({ ...whole, cheatle: { ...whole.cheatle, hints: "pistas" } }) satisfies Catalogue;',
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

test("every translation has lists as long as the English, a file for each part, and plurals of its own", () => {
  const lengths = (messages, path) =>
    Array.isArray(messages)
      ? [`${path} has ${messages.length}`]
      : typeof messages === "object"
        ? Object.entries(messages).flatMap(([name, value]) => lengths(value, `${path}.${name}`))
        : [];
  expect(lengths(english, "")).toContain(".lessons.cheatle.rules has 5");
  for (const [code, translation] of Object.entries(translations)) {
    expect(lengths(english, "")).toEqual(expect.arrayContaining(lengths(translation, "")));
    for (const name of Object.keys(translation)) {
      const source = readFileSync(`${ROOT}src/languages/${code}/messages/${name}.ts`, "utf8");
      expect(source, `${code}/${name}`).not.toMatch(
        /import \{[^}]*\b(counted|part|printDay|ordinal)\b[^}]*\} from ".*web/,
      );
    }
  }
});

test("a translation is fetched once for each part in use, with its own plurals and its own words for the engine's faults", async () => {
  const badDate = () => {
    try {
      return parseDay("soon");
    } catch (error) {
      return explain(error);
    }
  };
  const { cheatle, griddle } = english;
  const { refusals } = cheatle;
  expect([cheatle.hints(0), cheatle.hints(1), printTenths(2.25), badDate()]).toEqual([
    "0 hints",
    "1 hint",
    "2.3",
    expect.stringContaining("is not a date"),
  ]);
  const french = {
    cheatle: {
      hints: countedIn("fr")({ one: "# indice", other: "# indices" }),
      refusals: { "too-short": (word) => `${word} est trop court` },
    },
    faults: { "not-a-date": ({ text }) => `${text} n'est pas une date` },
    later: { yes: "Oui" },
  };
  const asked = [];
  setLocale("fr", async (name) => {
    asked.push(name);
    return french[name] ?? Promise.reject(new Error("offline"));
  });
  await withText(undefined);
  expect([
    cheatle.hints(0),
    cheatle.hints(2),
    refusals["too-short"]("A"),
    printTenths(2.25),
    badDate(),
  ]).toEqual(["0 indice", "2 indices", "A est trop court", "2,3", "soon n'est pas une date"]);
  expect(griddle.giveUp).toBe("Give up");

  asked.length = 0;
  const later = await withText(Promise.resolve().then(() => part("later", { yes: "Yes" })));
  expect([later.yes, asked]).toEqual(["Oui", ["later"]]);
});
