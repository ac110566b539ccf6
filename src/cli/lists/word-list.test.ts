import { expect, test } from "vitest";
import { ENGLISH } from "../../languages/en/tiles.ts";
import { readWordList } from "./word-list.ts";

test.each([
  ["a JSON array", '["café","œuvre","dog"]'],
  ["JSON records", '{"words":[{"pos":"n","word":"cafe"},["oeuvre",2],{"text":"dog"}]}'],
  ["separate accents", "café\nœuvre\ndog\n".normalize("NFD")],
  ["CRLF, capitals and spaces", "  CAFÉ \r\n\r\n\tOeuvre\r\nDog\u00a0"],
  ["CR", "cafe\roeuvre\rdog\r"],
  ["comments", "# mine\ncafe # a place\noeuvre\n  #more\ndog"],
  ["quotes", "\"cafe\",\n'oeuvre'\n“dog” 3"],
  ["columns", 'cafe\ta small place\n"oeuvre";"work, all of it"\ndog,12'],
  ["counts", "cafe 120\noeuvre  1,024\ndog 0.5"],
])("a list in %s reads like a clean one", (_, text) => {
  expect(readWordList(ENGLISH, { text })).toMatchObject({
    words: ["cafe", "oeuvre", "dog"],
    skipped: new Map(),
    notes: [],
  });
});

test.each([
  ["3\ncat/SM\ndog/M\tpo:noun\n\ta comment\nhen po:noun", "endings were not made"],
  ["cat, dog, hen\n", "one after another"],
  ["cat, dog and hen", "one after another"],
  ["1. cat - a pet\n2. dog: another\n3. hen", "number or bullet"],
  ["cat dog hen", "one after another"],
  ["['cat', 'dog', 'hen']", "one after another"],
  ["cat, dog,\nhen", "one after another"],
  ["1. cat, 2. dog, 3. hen", "one after another"],
  ["rank,word,count\n1,cat,500\n2,dog,400\n3,hen,30", 'the heading "word"'],
  ['"Word";"Count"\n"cat";5\n"dog";4\n"hen";3', 'the heading "Word"'],
  ['clue,word\n"purrs, at times",cat\nbarks,dog\n,hen', 'the heading "word"'],
  ["sep=,\nPets,,\n,,\nrank,word,count\n1,cat,5\n2,dog,4\n3,hen,3", 'the heading "word"'],
  ['word,clue\ncat,"purrs\nsoftly\nat night"\ndog,"says ""woof"""\nhen,', 'the heading "word"'],
  ['rank, clue, word\n1, "purrs, at times", cat\n2, barks, dog\n3, , hen', 'the heading "word"'],
  ['id\tnote\tword\n1\t"odd\tcat\n2\t\tdog\n3\t5" tall\then', 'the heading "word"'],
  ["n\tname\n1\tcat\n2\tdog\n3\then", "first line as headings"],
  ["1,cat,500\n2,dog,400\n3,hen,30", "number or bullet"],
  ["1. cat\n2) dog\n10.hen", "number or bullet"],
  ["# Animals\n- cat\n* dog\n- [x] hen", "number or bullet"],
  ["   12 cat\n    7 dog\n    1 hen", "number or bullet"],
  ['{"cat": 1, "dog": 1, "hen": 1}', "keys of a JSON object"],
  [
    "#separator:tab\n#notetype column:1\n#deck column:2\nBasic\tPets\tcat\tx\nBasic\tPets\tdog\tx\nBasic\tFarm\then\tx",
    "column 3",
  ],
  [
    '#separator:Pipe\r\n#html:true\r\n#guid column:1\r\n"#a1"|<b>cat</b>&nbsp;|"purrs\r\nsoftly"\r\nb2|dog[sound:dog.mp3]|x\r\nc3|<div>hen</div><div>noun</div>|x',
    "column 2",
  ],
  ["#separator:tab;\n#deck column:1\nPets;cat\nPets;dog\nPets;hen", "column 2"],
  [`${"#bee\n".repeat(7)}cat\ndog\nhen`, "7 lines with # in front"],
  ["cat,gato\ndog,perro\nhen,gallina", "only the first word"],
])("%j gives its words, and says how it was read", (text, note) => {
  expect(readWordList(ENGLISH, { text })).toMatchObject({
    words: ["cat", "dog", "hen"],
    skipped: new Map(),
    notes: [expect.stringContaining(note)],
  });
});

test.each([
  ["12 monkeys\ncat\ndog", ["cat", "dog"]],
  ["and/or\ncat\ndog", ["cat", "dog"]],
  ["-ing\ncat\ndog", ["cat", "dog"]],
  ["word\ncat\ndog", ["word", "cat", "dog"]],
  ['word,count\n"catch 22",5\ncat,3', ["cat"]],
  ["word,12\ncat,3", ["word", "cat"]],
  ["word, a unit of speech\ncat, a pet", ["word", "cat"]],
  ["cat,pet,\ndog,pet,", ["cat", "dog"]],
  ["cat, a small animal", ["cat"]],
  ["cat 120", ["cat"]],
])("%j only looks like another layout, and keeps its words", (text, words) => {
  expect(readWordList(ENGLISH, { text }).words).toEqual(words);
});

test.each(["#N/A", "#DIV/0!", "#NAME?", "#NV", "#¡VALOR!"])("a row that begins with %s is named", (error) => {
  const { words, notes } = readWordList(ENGLISH, {
    text: `# Pets!\r\nrank,word\r\n1,cat\r\n${error},dog\r\n#NOTE, mine\r\n3,hen`,
  });
  expect([words, notes.at(-1)]).toEqual([
    ["cat", "hen"],
    `left out 1 row with a spreadsheet's error in the first cell ("${error},dog"); mend that cell to use the row`,
  ]);
});

test("lines that give no word are counted by reason", () => {
  const { words, skipped } = readWordList(ENGLISH, {
    text: `My word list\n"well, yes"\nat\ncan't\n'o'clock'\n${"a".repeat(18)}\ncat`,
  });
  expect(words).toEqual(["cat"]);
  expect(Object.fromEntries(skipped)).toEqual({
    phrases: 2,
    "too short": 1,
    "not letters": 2,
    "too long": 1,
  });
});
