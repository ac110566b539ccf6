import { expect, test } from "vitest";
import { decodeText } from "../core/text.ts";
import { ENGLISH } from "../languages/english.ts";
import { readWordList } from "./word-list.ts";

const TEXT = "café\nœuvre\ndog\n";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from("caf\xe9\n\x9cuvre\n\x93dog\x94\n", "latin1")],
  ["separate accents", Buffer.from(TEXT.normalize("NFD"))],
  ["CRLF, capitals and spaces", Buffer.from("  CAFÉ \r\n\r\n\tOeuvre\r\nDog\u00a0")],
  ["CR", Buffer.from("cafe\roeuvre\rdog\r")],
  ["comments", Buffer.from("# mine\ncafe # a place\noeuvre\n  #more\ndog")],
  ["quotes", Buffer.from("\"cafe\",\n'oeuvre'\n“dog” 3")],
  ["columns", Buffer.from('cafe\ta small place\n"oeuvre";"work, all of it"\ndog,12')],
  ["counts", Buffer.from("cafe 120\noeuvre  1,024\ndog 0.5")],
])("a list in %s reads like a clean one", (_, bytes) => {
  expect(readWordList(ENGLISH, decodeText(bytes))).toEqual({
    words: ["cafe", "oeuvre", "dog"],
    skipped: new Map(),
  });
});

test("lines that give no word are counted by reason", () => {
  const { words, skipped } = readWordList(
    ENGLISH,
    `My word list\n"well, yes"\nat\ncan't\n'o'clock'\n${"a".repeat(18)}\ncat`,
  );
  expect(words).toEqual(["cat"]);
  expect(Object.fromEntries(skipped)).toEqual({
    phrases: 2,
    "too short": 1,
    "not letters": 2,
    "too long": 1,
  });
});
