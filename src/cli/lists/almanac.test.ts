import { truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readSpellings } from "../../lexicon/spellings.ts";
import { runHere, scratchFiles } from "../../testing/command.ts";
import { almanacOfLists } from "./almanac.ts";

const { folder, file } = scratchFiles();
const small = file("small.txt", "cat\nquit\nbeef\nqat\nquieten\n");
const spanish = file("spanish.txt", "año\nano\nárbol\n");
const huge = file("huge.txt", "cat\n");
truncateSync(huge, 64 * 2 ** 20 + 1);
const output = async (...args) => (await runHere(args)).stdout;

test.each([
  [["words", "--words", join(folder, "missing.txt")], "missing.txt: no such file"],
  [["words", "--words", folder], "directory"],
  [["words", "--words", file("empty.txt", "")], "empty.txt is empty"],
  [
    ["words", "--words", file("binary.txt", Buffer.from([0x1f, 0x8b, 8, 0]))],
    "binary.txt is not UTF-8: save it as plain text",
  ],
  [["words", "--familiar", file("short.txt", "a\nan\n")], "short.txt has no word"],
  [
    ["words", "--words", file("decks.txt", "Basic\tcat\nBasic\tdog\nBasic\then\n")],
    'only repeats labels such as "basic"',
  ],
  [
    ["words", "--language", "nl", "--words", file("anki.txt", "#deck column:1\nPets\t12")],
    "anki.txt has no word of 3 to 17 letters: read the front",
  ],
  [["words", "--words", file("uk.txt", "хліб\nвода\n")], "name it with --language"],
  [["words", "--words", huge], "huge.txt is over 64 MB"],
  [["words", "--language", "nl"], "nl is not built in: give its list with --words"],
  [["words", "--language", "spanish"], "a code of two or three letters"],
  [["words", "--language", "es", "--language", "fr"], "takes one language"],
  [["words", "--language", "hi", "--words", file("hindi.txt", "किताब\nपानी\n")], "will not fit"],
  [["words", "--words", file("zip.txt", "PK\x03\x04")], "zip.txt is binary"],
  [["words", "--words", small, "--encoding", "klingon"], "Use a name such as UTF-8"],
  [["words", "--words", small, "--encoding", "iso-2022-kr"], "Use a name such as UTF-8"],
])("%j exits 2 with one line", async (args, cause) => {
  const { code, stdout, stderr } = await runHere(args);
  expect({ code, stdout, lines: stderr.trimEnd().split("\n") }).toEqual({
    code: 2,
    stdout: "",
    lines: [expect.stringContaining(cause)],
  });
});

test("words prints the list, whole or in part, and counts the lines skipped", async () => {
  const messy = await runHere(["words", "--words", file("messy.txt", "My list\r\nDog,3\r\ncat\r\nat\r\n")]);
  expect(messy).toMatchObject({
    stdout: "cat\ndog\n",
    stderr: expect.stringMatching(/^[^\n]*skipped 2 lines[^\n]*\n$/),
  });
  expect(await output("words", "--words", small, "--game", "cheatle")).toBe("beef\ncat\nquieten\nquit\n");
  expect(
    await output("words", "--words", small, "--familiar", file("few.txt", "cat"), "--only", "familiar"),
  ).toBe("cat\n");
});

test("words says which reading of a file it took, and what that risks", async () => {
  expect(await runHere(["words", "--words", file("en.dic", "2\ncat/SM\ndog/SM\n")])).toEqual({
    code: 0,
    stdout: "cat\ndog\n",
    stderr: expect.stringMatching(
      /^[^\n]*en\.dic: read the stems[^\n]*no \.aff beside it[^\n]*misspellings[^\n]*\n$/,
    ),
  });
});

test("a list is read in its language, and in English if it names none", async () => {
  expect((await runHere(["words", "--words", spanish])).stdout).toBe("ano\narbol\n");
  expect((await runHere(["words", "--words", spanish, "--language", "es_MX"])).stdout).toBe(
    "ano\narbol\naño\n",
  );
});

test.each([
  ["nl", "boom huis kat roos"],
  ["de", "boom huis kat roos tilweg"],
  ["en", "boom huis kat roos"],
])("in %s, a list with capitals has the goals %s", async (code, goals) => {
  const list = file(`${code}.txt`, "Roos\nTilweg\nboom\nhuis\nkat\nroos\n");
  const { stdout } = await runHere(["words", "--words", list, "--language", code, "--only", "familiar"]);
  expect(stdout.trim().split("\n")).toEqual(goals.split(" "));
});

test("every --words and --familiar is read, each in its own layout", async () => {
  const words = ["--words", file("a.json", '["öga"]'), "--words", file("b.csv", "rank,word\n1,båt\n")];
  const familiar = ["--familiar", file("c.txt", "ägg\n"), "--familiar", file("d.txt", "hus\n")];
  const args = ["words", "--language", "sv", ...words];
  expect(await output(...args)).toBe("båt\nöga\n");
  expect(await output(...args, ...familiar, "--only", "familiar")).toBe("hus\nägg\n");
});

test("a list that shrinks to a few words says so", async () => {
  const { stderr } = await runHere(["words", "--words", file("same.txt", "cat\ndog\n".repeat(9))]);
  expect(stderr).toContain("its 18 lines give only 2 different words");
});

test("a board is drawn in its language's capitals", async () => {
  const flags = ["--language", "tr", "--words", file("tr.txt", "IŞIK\nKAPI\n")];
  expect(await output("solve", "cheatle", "IŞI/İKİ/AAA", ...flags)).toMatch(
    /│ I │ Ş │ I │.*│ İ │ K │ İ │.*ışık/s,
  );
});

test("a maker's words take their language's case, and its plain Q", async () => {
  const flags = ["--language", "az", "--words", file("az.txt", "qapı\nqar\nilan\n")];
  expect(await output("make", "QAPI", "İLAN", ...flags)).toMatch(/│ Q │.*\nQAPI, İLAN\n/s);
});

test.each([
  ["pt", { words: "Maçã\nmaçã\navó\navô\nsol" }, { maca: "maçã", avo: "avó" }],
  ["pt", { words: "Pará\npara\navó", familiar: "avô" }, { avo: "avô" }],
  ["en", { words: "London\ncat" }, {}],
  ["el", { words: "ΗΛΙΟΣ" }, { ηλιοσ: "ηλιος" }],
  ["uk", { words: "м'ясо\nхліб" }, { мясо: "м'ясо" }],
  ["de", { words: "Grüße\nStrasse" }, { grüsse: "Grüße", strasse: "Strasse" }],
  ["fr", { words: "cote\nélève" }, { eleve: "élève" }],
  ["fr", { words: "ETE" }, expect.objectContaining({ ete: "été" })],
])("in %s, %j keeps its spellings", async (code, lists, spelled) => {
  const files = Object.entries(lists).map(([flag, text]) => [flag, [file(`${flag}.txt`, text)]]);
  const { editions, spellings } = await almanacOfLists(code, Object.fromEntries(files));
  // The built-in spellings of long words would take a second to read.
  const short = Object.values(spellings).filter(({ length }) => length < 2000);
  expect(Object.fromEntries(readSpellings(editions[0].language, short.join("")))).toEqual(spelled);
});

describe("a Hunspell dictionary", () => {
  const read = (aff, dic, ...flags) => {
    file("own.aff", aff);
    return runHere(["words", "--words", file("own.dic", dic), ...flags]);
  };

  test.each([
    ["single flags", "FORBIDDENWORD !\nNEEDAFFIX n\nONLYINCOMPOUND c\nKEEPCASE k", ["S!", "nS", "c", "kS"]],
    [
      "long flags",
      "FLAG long\r\nFORBIDDENWORD Fw\r\nPSEUDOROOT Na\r\nWARN Wn\r\nFORBIDWARN",
      ["AaFw", "Na", "Wn", "aFwN"],
    ],
    [
      "numbers",
      "FLAG num\nFORBIDDENWORD 6\nNEEDAFFIX 8\nONLYINCOMPOUND 36\nWARN 3",
      ["1,6", "8,2", "36", "3,68"],
    ],
    ["UTF-8 flags", "\ufeffSET UTF-8\nFLAG UTF-8\nFORBIDDENWORD é\nNEEDAFFIX ¤", ["Sé", "¤", "é", "è"]],
    ["aliases", "FORBIDDENWORD 4\nNEEDAFFIX n\nAF 4\nAF S4 # 1\nAF n\nAF Sn\nAF S", ["1", "2", "3", "4"]],
  ])("with %s loses the entries that its .aff bans", async (_, aff, [misspelt, root, part, plain]) => {
    const dic = `6\nteh\nteh/${misspelt}\ncat/${root}\ncat\nnth/${part}\tpo:x\ndog/${plain}\n`;
    expect(await read(aff, dic)).toEqual({
      code: 0,
      stdout: "cat\ndog\n",
      stderr: expect.stringContaining("but for 4 that its .aff says are no words"),
    });
  });

  test.each([
    ["the encoding that its .aff names", Buffer.from("2\n\xfeuvis/A\nmedis/\xe0", "latin1")],
    ["UTF-8, though its .aff names another", "2\nžuvis/A\nmedis/ą"],
  ])("is read in %s", async (_, dic) => {
    const aff = Buffer.from("SET ISO8859-13\nNEEDAFFIX \xe0", "latin1");
    expect((await read(aff, dic, "--language", "lt")).stdout).toBe("žuvis\n");
  });
});

test("a list that is given as --familiar too has its names among the goals", async () => {
  const list = file("names.txt", "London\ncat\ndog\n");
  expect(await output("words", "--words", list, "--familiar", list, "--only", "familiar")).toBe(
    "cat\ndog\nlondon\n",
  );
});

describe("encodings", () => {
  const TEXT = "café\nœuvre\ndog\n";
  const marked = Buffer.from(`\ufeff${TEXT}`, "utf16le");

  test.each([
    ["UTF-8", Buffer.from(TEXT), []],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`), []],
    ["UTF-16LE with a mark", marked, []],
    ["UTF-16BE with a mark", Buffer.from(marked).swap16(), []],
    ["UTF-16 with no mark", Buffer.from(TEXT, "utf16le"), ["--encoding", "utf-16"]],
    ["Windows-1252", Buffer.from("caf\xe9\n\x9cuvre\n\x93dog\x94\n", "latin1"), ["--encoding", "cp1252"]],
    ["a marked encoding, whatever the flag says,", marked, ["--encoding", "windows-1252"]],
  ])("a list in %s reads like a clean one", async (_, bytes, flags) => {
    expect(await runHere(["words", "--words", file("list.txt", bytes), ...flags])).toEqual({
      code: 0,
      stdout: "cafe\ndog\noeuvre\n",
      stderr: "",
    });
  });

  test.each([
    ["lt", "ISO-8859-13", "\xfeuvis\n\xf0uo\nmedis", 1, "medis\nšuo\nžuvis\n"],
    ["pl", "ISO-8859-2", "kot\r\nma\xb3y", 2, "kot\nmały\n"],
    ["en", "windows-1252", "dog\ncaf\xe9", 2, "cafe\ndog\n"],
  ])(
    "a list in %s, saved as %s, is refused until that is named",
    async (code, encoding, bytes, line, words) => {
      const args = ["words", "--language", code, "--words", file("old.txt", Buffer.from(bytes, "latin1"))];
      expect(await runHere(args)).toEqual({
        code: 2,
        stdout: "",
        stderr: expect.stringMatching(`line ${line} of the word list .*old.txt is not UTF-8: .*--encoding`),
      });
      expect(await output(...args, "--encoding", encoding)).toBe(words);
    },
  );

  test("kept dailies are read as they were printed, beside a list in another encoding", async () => {
    const list = file("es.txt", Buffer.from("año\nuña\n", "latin1"));
    const args = [
      "daily",
      "griddle",
      "--size",
      "3",
      "--day",
      "2026-01-01",
      "--json",
      "--language",
      "es",
      "--words",
      list,
      "--encoding",
      "latin1",
    ];
    const printed = await output(...args);
    expect(JSON.parse(printed).board).toContain("ñ");
    expect(JSON.parse(await output(...args, "--keep-dailies", file("kept.jsonl", printed))).board).toBe(
      JSON.parse(printed).board,
    );
  });
});
