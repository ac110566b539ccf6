import { expect, test } from "vitest";
import { loadLexicon, make, solve } from "../index.ts";
import { parseMadeCode } from "../protocol/made.ts";
import { runHere, scratchFiles } from "../testing/command.ts";

const BOARD = "cats/qite/beef/rnod";
const { file } = scratchFiles();
const small = file("small.txt", "cat\nquit\nbeef\nqat\nquieten\n");
const output = async (...args) => (await runHere(args)).stdout;

test.each([
  [["solve", "cheatle", "cats/qit/beef/rnod"], "row 2 has 3 tiles"],
  [["solve", "chess", BOARD], "chess"],
  [["solve", "cheatle", BOARD, "--json", "--totals"], "cannot be used with"],
  [["daily", "cheatle", "--day", "2026-02-30"], "is not a date"],
  [["daily", "cheatle", "--day", "2025-12-31"], "before puzzle 1"],
  [["daily", "cheatle", "--day", "9999-12-31", "--days", "2"], "no day comes after"],
  [["daily", "cheatle", "--days", "0"], "whole number"],
  [["solve", "cheatle", "-", "--threads", "0"], "whole number from 1"],
  [["daily", "griddle", "--size", "8"], "not a Griddle size"],
  [["daily", "griddle", "--size", "6", "--words", small], "no familiar word of 6 letters"],
  [["daily", "griddle", "--jsno"], "Did you mean --json"],
  [["daily", "cheatle", "--size", "5"], "always 4×4"],
  [["make", "cake", "Iraq"], '"Iraq" has a Q with no U'],
  [["make", "cake", "--title", "x".repeat(61)], "up to 60 characters"],
  [["make"], "give some words"],
  [["make", "--from", file("long.txt", "otter\n".repeat(1000))], "over 5000 characters"],
  [["make", "--from", file("old.txt", Buffer.from("Zoë", "latin1"))], "--encoding"],
])("%j exits 2 with one line", async (args, cause) => {
  const { code, stdout, stderr } = await runHere(args);
  expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    code: 2,
    stdout: "",
    lines: [expect.stringContaining(cause)],
  });
});

test("--help has examples and --version a number", async () => {
  for (const command of [[], ["solve"]])
    expect(await output(...command, "--help")).toMatch(/Examples:\n {2}wordgrid /);
  expect(await output("--version")).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test("daily shows the board and none of its top words", async () => {
  const { top, board, number } = JSON.parse(
    await output("daily", "cheatle", "--day", "2026-01-02", "--json"),
  );
  const shown = (await output("daily", "cheatle", "--day", "2026-01-02")).toLowerCase();
  expect([number, shown]).toEqual([2, expect.stringContaining(board)]);
  expect(top.filter((word) => shown.includes(word))).toEqual([]);
});

test("make prints the library's boards, each with a link that holds the whole puzzle", async () => {
  const words = ["Mary Ann", "blacksmith", "gunpowder", "jukebox", "quiz", "vinegar", "flywheel"];
  const flags = [
    "--title",
    "Ours",
    "--message",
    "Bravo",
    "--seed",
    "7",
    "--site-url",
    "https://example.org/w",
  ];
  const printed = await output("make", `${words[0]}: our aunt`, ...words.slice(1), ...flags, "--json");
  const lines = printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const boards = make(await loadLexicon(), words, "7").map(({ board, top }) => ({ board, top }));
  expect(lines).toMatchObject(boards);
  expect(lines[1].link).toMatch(/^https:\/\/example\.org\/w\/cheatle\/\?part=2#made=/);
  const set = parseMadeCode(lines[1].link.split("#made=")[1]);
  expect(set).toMatchObject({ title: "Ours", message: "Bravo", seconds: 0, boards });
  expect(set.boards[0].clues[0]).toBe("our aunt");
});

test("make asks what follows a colon where it cannot tell, and names all that it leaves out", async () => {
  const list = ["make", "Margaret: Mum, Gran", "well", "we'll", "--json"];
  expect(await runHere(list)).toMatchObject({ code: 2, stderr: expect.stringContaining("--second") });
  expect(JSON.parse((await runHere([...list, "--second", "clues"])).stdout).top).toEqual([
    "margaret",
    "well",
  ]);
  const { stdout, stderr } = await runHere([...list, "--second", "words", "--bank"]);
  const { top, link } = JSON.parse(stdout);
  expect(top).toEqual(["mum", "gran", "well"]);
  expect(parseMadeCode(link.split("#made=")[1])).toMatchObject({ title: "Margaret", bank: true });
  expect(stderr).toMatch(/"Margaret" is taken for a heading.*"we'll" has the same tiles/s);
});

test("solve --json is the library's answer, for a board typed without quotes", async () => {
  const puzzle = JSON.parse(await output("solve", "cheatle", "CATS", "QUITE", "BEEF", "RNOD", "--json"));
  expect(puzzle).toEqual(solve(await loadLexicon(), "cheatle", BOARD));
  expect(Object.keys(puzzle)).toEqual(["game", "lexicon", "board", "words", "top", "maxScore"]);
});

test("solve draws the board and lists the top words first, with no colour in a pipe", async () => {
  const shown = await output("solve", "cheatle", BOARD, "--words", small);
  expect(shown).toMatch(/│ QU│ I │.*Top words\n {2}beef 10 +quieten 10 +quit 7 +cat 6\n/s);
  expect(shown).not.toContain("\x1b");
});

test("make reads words and clues from a file, in its encoding", async () => {
  const from = file("party.txt", Buffer.from("Zoë: our aunt\r\ncake\r\n", "latin1"));
  expect(await output("make", "--from", from, "--encoding", "windows-1252")).toBe(
    await output("make", "Zoë: our aunt", "cake"),
  );
});
