import { join } from "node:path";
import { expect, test } from "vitest";
import { runHere, scratchFiles } from "../../testing/command.ts";
import { fixturePath } from "../../testing/released.ts";
import { parseSiteFile, readSiteFile } from "./read.ts";

const { folder, file } = scratchFiles();
const DAY = "days:\n  2027-06-12:\n";

test.each([
  ['name: A\ncolor: "#0b5fa5"', 2, '"color" is not a key: did you mean colour?'],
  ["games:\n  Cheatle: Hunt", 2, "did you mean cheatle?"],
  ["games:\ncheatle: Hunt", 2, "check its indent"],
  ["constructor: x", 1, "is not a key"],
  ["name: A\ncolour: #0b5fa5  # blue", 2, 'write colour: "#0b5fa5"'],
  [`${DAY}    words: cake\n    title: Issue #100`, 4, 'write title: "Issue #100"'],
  ["colour: bluish", 1, "must be a solid colour"],
  ['colour: "#0b5fa580"', 1, "must be a solid colour"],
  ["days:\n  2027-02-30:\n    words: cake", 2, '"2027-02-30" is not a date'],
  ["days:\n  12/06/2027:\n    words: cake", 2, "YYYY-MM-DD"],
  [`${DAY}    title: Fair`, 2, '"words" is missing'],
  [`${DAY}    word: cake`, 3, "did you mean words?"],
  [`${DAY}    words: cake\n  2027-06-12:\n    words: pie`, 4, "given twice"],
  ["days:\n  - 2027-06-12:\n      words: cake", 1, "not a list"],
  ["games: [Hunt, Ladder]", 1, "not a list"],
  ["games:\n\tcheatle: Hunt", 2, "indent with spaces"],
  ["contact: a\nname: Harbour: Games", 2, "put it in quotes"],
  ['name: "Harbour\ncontact: a', 1, "never closed"],
  ["contact: @harbour", 1, "put it in quotes"],
  ["name: *Star* Games", 1, "put it in quotes"],
  ["name: !Hola games", 1, "put it in quotes"],
  ["```yaml\nname: A\n```", 1, "lines of backticks"],
  ["name:Harbour", 1, "a colon and a space"],
  [`name: ${"x".repeat(41)}`, 1, "up to 40 characters"],
  ['name: "A\\nB"', 1, "one line"],
])("%j is refused at line %i", (text, line, cause) => {
  expect(() => parseSiteFile(text, "site.yaml")).toThrow(`line ${line} of site.yaml: `);
  expect(() => parseSiteFile(text, "site.yaml")).toThrow(cause);
});

test("every value is text, a list needs no brackets, and a key with nothing after it is absent", () => {
  const text = `name: 2048 # a year\ncolour: Navy\ngames:\nlogo: # none yet\nwithdraw: [no, null, true]\n${DAY}    words: cake, pie`;
  expect(parseSiteFile(text, "site.yaml").settings).toEqual({
    name: "2048",
    colour: "#000080",
    withdraw: ["no", "null", "true"],
    days: { "2027-06-12": { words: ["cake", "pie"] } },
  });
});

test("a later check can name the line of any value", () => {
  const { placeOf } = parseSiteFile(`${DAY}    words:\n      - cake\n      - pie`, "site.yaml");
  expect(placeOf(["days", "2027-06-12", "words", 1])).toBe("line 5 of site.yaml");
  expect(placeOf(["days", "2027-06-12", "title"])).toBe("line 2 of site.yaml");
});

test("a file reads alike however it was saved, and may be empty", async () => {
  const text = "name: Zoë\ncontact: us\n";
  const saved = [
    `\ufeff${text.replaceAll("\n", "\r\n")}`,
    text.replaceAll("\n", "\r"),
    text.replace(/^(?=.)| /gm, "\u00a0"),
    Buffer.from(`\ufeff${text}`, "utf16le"),
  ];
  for (const content of saved)
    expect((await readSiteFile(file("saved.yaml", content))).settings).toEqual({
      name: "Zoë",
      contact: "us",
    });
  expect((await readSiteFile(file("empty.yaml", "\n"))).settings).toEqual({});
  await expect(readSiteFile(file("old.yaml", Buffer.from(text, "latin1")))).rejects.toThrow(
    /line 1 .* in UTF-8$/,
  );
});

test("the file stands in for flags, from its own folder, and a flag beats it", async () => {
  file("a.txt", Buffer.from("café\ncat\n", "latin1"));
  file("b.txt", "dog\n");
  const site = file("site.yaml", "language: [en, fr]\nwords: a.txt\nencoding: windows-1252\n");
  expect((await runHere(["words", "--site", site])).stdout).toBe("cafe\ncat\n");
  expect((await runHere(["words", "--site", site, "--words", join(folder, "b.txt")])).stdout).toBe("dog\n");
  expect(await runHere(["words", "--site", file("bad.yaml", "name: A\nencoding: ansi")])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/line 2 of .*bad.yaml: encoding cannot be "ansi"/),
  });
});

test("the file that release 3's init wrote is read whole, with every key in use", async () => {
  expect((await readSiteFile(fixturePath("site-1/site.yaml"))).settings).toEqual({
    name: "Harbour Games",
    contact: "games@example.org",
    colour: "#0b5fa5",
    logo: "logo.svg",
    games: { cheatle: "Harbour Hunt", griddle: "Harbour Ladder" },
    language: ["en", "es", "fr", "de"],
    words: ["words.txt"],
    familiar: ["goals.txt"],
    encoding: "windows-1252",
    withdraw: ["gale"],
    days: {
      "2027-01-02": {
        title: "Regatta day",
        words: ["regatta", "harbour", "anchor"],
        message: "See you on the quay.",
      },
    },
  });
});
