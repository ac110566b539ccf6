import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import { loadLexicon, make, solve } from "../index.ts";
import { parseMadeCode } from "../protocol/made.ts";
import { asOf, CLI, scratchFolder, wordgrid } from "../testing/wordgrid.ts";

const BOARD = "cats/qite/beef/rnod";
const folder = scratchFolder();
afterAll(folder.remove);

function file(name: string, content: string | Buffer) {
  writeFileSync(join(folder.path, name), content);
  return join(folder.path, name);
}

const small = file("small.txt", "cat\nquit\nbeef\nqat\nquieten\n");
const huge = file("huge.txt", "cat\n");
truncateSync(huge, 64 * 2 ** 20 + 1);
const output = async (...args) => (await wordgrid(args)).stdout;

test.concurrent.each([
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
  [["serve", "--port", "http"], "whole number"],
  [["serve", "--database", "postgres:/me:secret@127.0.0.1/x"], "a file or a postgres:// URL"],
  [["serve", "--database", "postgres://me:secret@127.0.0.1:port/x"], "the database URL: Invalid URL"],
  [["export", file("mine.html", "<p>Mine"), "--single-file"], "not written by an export"],
  [["serve", "--origin", "example.org"], "http://"],
  [["serve", "--database", "mysql://127.0.0.1/x"], "a file or a postgres:// URL"],
  [["serve", "--words", file("useless.txt", "zzzzzzzzz\n")], "makes no puzzle"],
  [["words", "--words", join(folder.path, "missing.txt")], "missing.txt: no such file"],
  [["words", "--words", folder.path], "directory"],
  [["words", "--words", file("empty.txt", "")], "empty.txt is empty"],
  [["words", "--words", file("binary.txt", Buffer.from([0x1f, 0x8b, 8, 0]))], "binary.txt is binary"],
  [["words", "--familiar", file("short.txt", "a\nan\n")], "short.txt has no word"],
  [["words", "--words", huge], "huge.txt is over 64 MB"],
  [["export", join(small, "site")], "cannot write"],
  [["export", join(folder.path, "a.html")], "--single-file"],
])("%j exits 2 with one line", async (args, cause) => {
  const { code, stdout, stderr } = await wordgrid(args);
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

test("words prints the list, whole or in part, and counts the lines skipped", async () => {
  const messy = await wordgrid(["words", "--words", file("messy.txt", "My list\r\nDog,3\r\ncat\r\nat\r\n")]);
  expect(messy).toMatchObject({
    stdout: "cat\ndog\n",
    stderr: expect.stringMatching(/^[^\n]*skipped 2 lines[^\n]*\n$/),
  });
  expect(await output("words", "--words", small, "--game", "cheatle")).toBe("beef\ncat\nquieten\nquit\n");
  expect(
    await output("words", "--words", small, "--familiar", file("few.txt", "cat"), "--only", "familiar"),
  ).toBe("cat\n");
});

test("words says which reading of a file it took", async () => {
  expect(await wordgrid(["words", "--words", file("en.dic", "2\ncat/SM\ndog/SM\n")])).toEqual({
    code: 0,
    stdout: "cat\ndog\n",
    stderr: expect.stringMatching(/^[^\n]*en\.dic: read the stems[^\n]*\n$/),
  });
});

describe("with a list that makes no puzzle on some days", () => {
  const thin = ["--words", file("thin.txt", "relations\n")];

  test("daily prints the other days, and names those that it skipped", async () => {
    const days = ["--day", "2026-01-01", "--days", "6", "--json"];
    const { code, stdout, stderr } = await wordgrid(["daily", "cheatle", ...days, ...thin]);
    const printed = stdout.trim().split("\n").length;
    expect([code, stderr]).toEqual([2, expect.stringContaining(`skipped Cheatle on ${6 - printed} day`)]);
  });

  test("export writes a whole site without them, and says so", async () => {
    const site = join(folder.path, "thin");
    const { code, stderr } = await wordgrid(["export", site, "--days", "0", ...thin], "", asOf("2026-01-04"));
    const listed = readFileSync(join(site, ".wordgrid-files"), "utf8").trim().split("\n");
    expect([code, listed.filter((path) => !existsSync(join(site, path)))]).toEqual([0, []]);
    expect(listed.filter((path) => path.startsWith("api/v1/cheatle/"))).toHaveLength(3);
    expect(stderr).toContain("skipped Cheatle on 1 day (2026-01-03)");
    expect(stderr).toContain(`wrote ${listed.length} files`);
  });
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

describe("solve", () => {
  test("--json is the library's answer, for a board typed without quotes", async () => {
    const puzzle = JSON.parse(await output("solve", "cheatle", "CATS", "QUITE", "BEEF", "RNOD", "--json"));
    expect(puzzle).toEqual(solve(await loadLexicon(), "cheatle", BOARD));
    expect(Object.keys(puzzle)).toEqual(["game", "lexicon", "board", "words", "top", "maxScore"]);
  });

  test("draws the board and lists the top words first, with no colour in a pipe", async () => {
    const shown = await output("solve", "cheatle", BOARD, "--words", small);
    expect(shown).toMatch(/│ QU│ I │.*Top words\n {2}beef 10 +quieten 10 +quit 7 +cat 6\n/s);
    expect(shown).not.toContain("\x1b");
  });

  test.each([
    ["LF", (lines) => lines.join("\n")],
    ["CR", (lines) => lines.join("\r")],
    ["UTF-16 with CRLF", (lines) => Buffer.from(`\ufeff${lines.join("\r\n")}\r\n`, "utf16le")],
  ])("reports a bad line of a stream in %s by its number, and solves the rest", async (_, encode) => {
    const input = encode([BOARD, "", "cats/qite", "x".repeat(200_000), "CATSQUITEBEEFRNOD"]);
    const args = ["solve", "cheatle", "-", "--totals", "--scoring", "classic", "--words", small];
    const { code, stdout, stderr } = await wordgrid(args, input);
    expect([code, stdout]).toEqual([2, `${BOARD} 4 8\n${BOARD} 4 8\n`]);
    expect(stderr).toMatch(/^wordgrid: line 3: .*2 rows.*\nwordgrid: line 4: .*characters long\n$/);
  });

  test.each([
    ["cat\nres\nnod", 1],
    ["3 3\r\nC  A  T\r\nR  E  S\r\nN  O  D\r\n", 1],
    ["cat\nres\nnod\n\ncat\nres\nnod\n3 3\n\ncat\nres\nnod\n", 3],
  ])("reads %j, with a row a line, as %i", async (input, boards) => {
    const answer = await wordgrid(["solve", "cheatle", "-", "--totals", "--words", small], input);
    expect(answer).toEqual({ code: 0, stdout: "cat/res/nod 1 6\n".repeat(boards), stderr: "" });
  });

  test("short lines among whole boards are mistakes, and not rows", async () => {
    const input = ["cat", BOARD, "cat", "res", "nod"].join("\n");
    const { stdout, stderr } = await wordgrid(["solve", "cheatle", "-", "--totals", "--words", small], input);
    expect([stdout, stderr.match(/line \d/g)]).toEqual([
      `${BOARD} 4 33\n`,
      ["line 1", "line 3", "line 4", "line 5"],
    ]);
  });

  test.skipIf(process.platform === "win32")("refuses a folder as its input", () => {
    const input = openSync(folder.path, "r");
    const { status, stderr } = spawnSync(process.execPath, [CLI, "solve", "cheatle", "-", "--words", small], {
      stdio: [input],
    });
    closeSync(input);
    expect([status, String(stderr)]).toEqual([2, expect.stringContaining("is a folder")]);
  });

  test("answers a board before its input ends", async () => {
    const child = spawn(process.execPath, [CLI, "solve", "griddle", "-", "--totals", "--words", small]);
    child.stdin.write("cbd/aoe/trn\n");
    expect(String(await once(child.stdout, "data"))).toBe("cbd/aoe/trn 1 3\n");
    child.stdin.end();
    expect(await once(child, "close")).toEqual([0, null]);
  });
});

test.each([[["words"]], [["daily", "cheatle", "--days", "99999", "--json"]]])(
  "%j ends quietly on a closed pipe",
  async (args) => {
    const child = spawn(process.execPath, [CLI, ...args]);
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, "close")])).toEqual(["", [0, null]]);
  },
);

test.concurrent("make names what it leaves out as a heading", async () => {
  const { code, stdout, stderr } = await wordgrid(["make", "Margaret: Mum, Gran", "--json"]);
  expect([code, JSON.parse(stdout).top, stderr]).toEqual([
    0,
    ["mum", "gran"],
    expect.stringContaining('"Margaret" is taken for a heading'),
  ]);
});
