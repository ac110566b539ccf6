/** These tests need the built pages, or the command in a process of its own. program.test.ts has those that do not. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { runHere, scratchFiles } from "../testing/command.ts";
import { fixturePath } from "../testing/released.ts";
import { asOf, CLI, wordgrid } from "../testing/wordgrid.ts";

const BOARD = "cats/qite/beef/rnod";
const { folder, file } = scratchFiles();

const small = file("small.txt", "cat\nquit\nbeef\nqat\nquieten\n");

test.each([
  [["serve", "--port", "http"], "whole number"],
  [["serve", "--database", "postgres:/me:secret@127.0.0.1/x"], "a file or a postgres:// URL"],
  [["serve", "--database", "postgres://me:secret@127.0.0.1:port/x"], "the database URL: Invalid URL"],
  [["export", file("mine.html", "<p>Mine"), "--single-file"], "not written by an export"],
  [["serve", "--origin", "example.org"], "http://"],
  [["serve", "--database", "mysql://127.0.0.1/x"], "a file or a postgres:// URL"],
  [["export", join(small, "site")], "cannot write"],
  [["export", join(folder, "a.html")], "--single-file"],
  [["serve", "--language", "es,nl"], "nl is not built in"],
  [["serve", "--language", "es,fr", "--words", small], "a word list is in one language"],
  [["export", join(folder, "a.html"), "--single-file", "--language", "es,fr"], "holds one language"],
])("%j exits 2 with one line", async (args, cause) => {
  const { code, stdout, stderr } = await runHere(args);
  expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    code: 2,
    stdout: "",
    lines: [expect.stringContaining(cause)],
  });
});

test("serve refuses a list that makes no puzzle", async () => {
  const { code, stdout, stderr } = await wordgrid(["serve", "--words", file("useless.txt", "zzzzzzzzz\n")]);
  expect([code, stdout, stderr]).toEqual([2, "", expect.stringMatching(/^.*makes no puzzle.*\n$/)]);
});

describe("with a list that makes no puzzle on some days", () => {
  const thin = ["--words", file("thin.txt", "relations\n")];

  test("daily prints the other days, and names those that it skipped", async () => {
    const days = ["--day", "2026-01-02", "--days", "3", "--json"];
    const { code, stdout, stderr } = await wordgrid(["daily", "cheatle", ...days, ...thin]);
    expect(stdout.match(/2026-01-0./g)).toEqual(["2026-01-02", "2026-01-04"]);
    expect([code, stderr]).toEqual([2, expect.stringContaining("skipped Cheatle on 1 day (2026-01-03)")]);
  });

  test("export writes a whole site without them, and says so", async () => {
    const site = join(folder, "thin");
    const { code, stderr } = await wordgrid(["export", site, "--days", "0", ...thin], "", asOf("2026-01-04"));
    const listed = readFileSync(join(site, ".wordgrid-files"), "utf8").trim().split("\n");
    expect([code, listed.filter((path) => !existsSync(join(site, path)))]).toEqual([0, []]);
    expect(listed.filter((path) => path.startsWith("api/v1/cheatle/"))).toHaveLength(3);
    expect(stderr).toContain("skipped Cheatle on 1 day (2026-01-03)");
    expect(stderr).toContain(`wrote ${listed.length} files`);
  });

  test("export does not replace the boards of release 2's export unless it is told to", async () => {
    const [site, path] = [join(folder, "released"), "api/v1/cheatle/2026-01-01.json"];
    const [released] = readFileSync(fixturePath("own-list-2/kept.jsonl"), "utf8").split("\n");
    mkdirSync(dirname(join(site, path)), { recursive: true });
    file(`released/${path}`, released);
    file("released/.wordgrid-files", path);
    const editionAfter = async (...flags) => {
      const { code, stderr } = await wordgrid(
        ["export", site, "--days", "0", ...thin, ...flags],
        "",
        asOf("2026-01-01"),
      );
      return [code, stderr.includes("--keep-dailies"), JSON.parse(readFileSync(join(site, path))).edition];
    };
    expect(await editionAfter()).toEqual([2, true, 1]);
    expect(await editionAfter("--new-boards")).toEqual([0, false, 2]);
  });
});

test("make reads its words from standard input", async () => {
  const { stdout } = await wordgrid(["make", "--from", "-", "--json", "--words", small], "otter\nheron\n");
  expect(JSON.parse(stdout).top).toEqual(["otter", "heron"]);
});

describe("solve", () => {
  test("reads boards in the encoding that is named, and otherwise names the flag", async () => {
    const args = ["solve", "cheatle", "-", "--totals", "--words", small];
    const input = Buffer.from("cát/rés/nod\n", "latin1");
    expect(await wordgrid(args, input)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/line 1: .*--encoding/),
    });
    expect((await wordgrid([...args, "--encoding", "latin1"], input)).stdout).toBe("cat/res/nod 1 6\n");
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
    const input = openSync(folder, "r");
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

test("a single file that was edited is kept when it is exported again, and one that was not is replaced", async () => {
  const [place, path] = [join(folder, "again"), join(folder, "again/games.html")];
  const exportAgain = () => wordgrid(["export", path, "--single-file"]);
  // The first export is made beside a site file that it is not given.
  const cwd = dirname(file("site.yaml", "name: Ours\n"));
  const first = spawnSync(process.execPath, [CLI, "export", path, "--single-file"], { cwd });
  expect(`${first.stderr}`).toContain("add --site site.yaml");
  const edited = readFileSync(path, "utf8").replace("TIME_LIMIT =", "TIME_LIMIT = 2 *");
  writeFileSync(path, edited);
  const [, kept] = /as (\S+), as it may have been edited/.exec((await exportAgain()).stderr);
  await exportAgain();
  expect(readFileSync(kept, "utf8")).toBe(edited);
  expect(readdirSync(place)).toHaveLength(2);
});
