import { expect, test } from "vitest";
import { ENGLISH } from "../languages/en/tiles.ts";
import { readList } from "./makers-text.ts";
import { checkRows, withEntries } from "./makers-words.ts";

/** Writes a reading as `#heading`, `word`, `word=clue` and `!problem`, with `?` at the end if it is in doubt. */
function read(text, second) {
  const { rows, headings, isInDoubt } = readList(text, second);
  const words = checkRows(ENGLISH, rows).map(({ word, clue, problem }) =>
    problem ? `!${problem}` : word + (clue && `=${clue}`),
  );
  return [...headings.map((heading) => `#${heading}`), ...words].join("|") + (isInDoubt ? "?" : "");
}

test.each([
  "cat\ndog\nhen",
  "Cat, DOG; hen.",
  "cat dog hen",
  "cat,dog,hen",
  "cat / dog / hen",
  "\ufeffcat\r\n\r\n dog\u00a0\r\nhen\r\n",
  "1. cat\n2) dog\n3\then",
  "1 cat\n2 dog\n3 hen",
  "1,cat\n2,dog\n3,hen",
  "- cat\n• dog\n* hen ❤️",
  "1. cat, 2. dog, 3. hen",
  "1) cat 2) dog 3) hen",
  "1. cat\t2. dog\n3. hen",
  "a) cat\nb) dog\nc) hen*",
  "cat\tdog\then",
  "cat,\ndog,\nhen,\n,",
  '"cat"\n"dog"\n"hen"',
  '"cat\ndog\nhen',
  "“cat”, 'dog', hen!",
  "cat, dog and hen",
  "cat, dog, and hen",
  "cat - dog - hen",
  "a cat, the dog, un hen",
])("%j is three words", (text) => expect(read(text)).toBe("cat|dog|hen"));

test.each([
  "cat: purrs softly\ndog: barks, and wags",
  "cat - purrs softly\ndog—barks, and wags",
  "cat = purrs softly\ndog\u00a0: barks, and wags",
  "cat (purrs softly), dog (barks, and wags)",
  "cat: purrs softly, dog: barks, and wags",
  "1. cat\tpurrs softly\n2. dog\tbarks, and wags",
  "cat\tpurrs softly;dog\tbarks, and wags",
  'cat,purrs softly\r\ndog,"barks, and wags"\r\n',
  "cat;purrs softly\ndog;barks, and wags",
  "1\tcat\tpurrs softly\n2\tdog\tbarks, and wags",
])("%j is two words with their clues", (text) =>
  expect(read(text)).toBe("cat=purrs softly|dog=barks, and wags"),
);

test.each([
  ["perro\tdog\ngato\tcat\ncaballo\thorse", "perro=dog|gato=cat|caballo=horse"],
  ["Spanish,English\nperro,dog\ngato,cat", "#Spanish, English|perro=dog|gato=cat"],
  ["Animals\nword,clue\notter,swims well", "#Animals|#word, clue|otter=swims well"],
  ["No.\tWord\tSentence\n1\tcat\tIt sat: hard.\n2\tdog\t", "#No., Word, Sentence|cat=It sat: hard.|dog"],
  ['Meaning,Word\n"small, furry",cat', "#Meaning, Word|cat=small, furry"],
  ["Animals: otter, badger, heron", "#Animals|otter|badger|heron?"],
  ["Kids: Tom, Mary Ann and Ben\nPets: Rex, Tiddles", "#Kids|#Pets|tom|maryann|ben|rex|tiddles?"],
  ["Apfel: Obst, Frucht\nHund: ein Tier", "apfel=Obst, Frucht|hund=ein Tier"],
  ["Tom, Mary Ann\nBen, Lucy Jane", "tom|maryann|ben|lucyjane?"],
  ["cat, purrs softly\ndog, it barks, and wags", "cat=purrs softly|dog=it barks, and wags"],
  ["English, maths, art\nmusic", "english|maths|art|music"],
  ["cat, dog, hen\nfox, owl", "cat|dog|hen|fox|owl"],
  ["Tom, Anna und Jörg", "tom|anna|jorg"],
  ["Tom and Anna and Ben", "tom|anna|ben"],
  ["Ana y Luis", "ana|luis"],
  ["Luc et Zoé et Léa", "luc|zoe|lea"],
  ["fish and chips\ncake", "fishandchips|cake"],
  ["Tom Anna Ben\nLucy Sam Kate", "tom|anna|ben|lucy|sam|kate"],
  [
    "Mary Ann\nJean-Luc\nO’Brien\nSøren\nLa La Land\nLos Angeles",
    "maryann|jeanluc|obrien|soren|lalaland|losangeles",
  ],
  ["un lapin, une tortue, l’eau, Der Hund", "lapin|tortue|eau|hund"],
  ["well\nwe'll\nits\nit's\nWELL", "well|!same-tiles|its|!same-tiles|!repeat"],
  ["côte\ncôté\n80th\nR2D2", "cote|!same-tiles|!digit|!digit"],
  ["Week 1\notter\nheron*\nWeek 2:\nbadger", "#Week 1|#Week 2:|otter|heron|badger"],
  ["Pets\n1. cat\n2. dog\n3. hen", "#Pets|cat|dog|hen"],
  ["Spelling words\ncat\ndog", "#Spelling words|cat|dog"],
  ["Spellings\nknee\nChallenge words\nknuckle", "#Spellings|#Challenge words|knee|knuckle"],
  ["1. l'oiseau\n2. a cat\n3. x-ray\nd) I'm\n3D", "oiseau|cat|xray|!too-short|!digit"],
  ["Word\ncat\ndog", "#Word|cat|dog"],
  ["Tiere\t\nHund\tdog\nHase\thare\nIgel\thedgehog", "#Tiere|hund=dog|hase=hare|igel=hedgehog"],
  ["perro\tdog\tchien\ngato\tcat\tchat", "perro|dog|chien|gato|cat|chat?"],
  ["list\nword\ncat", "list|word|cat"],
  ["otter - has 4 legs\nheron - has 2", "otter=has 4 legs|heron=has 2"],
  ["https://example.org/", "!not-a-letter"],
])("%j is read as %s", (text, words) => expect(read(text)).toBe(words));

test.each([
  ["Apfel: Obst, Frucht", "apfel=Obst, Frucht", "#Apfel|obst|frucht"],
  ["perro\tdog\ngato\tcat", "perro=dog|gato=cat", "perro|dog|gato|cat"],
  ["perro,dog,chien\ngato,cat,chat", "perro=dog, chien|gato=cat, chat", "perro|dog|chien|gato|cat|chat"],
  ["cat, dog\nhen, fox", "cat=dog|hen=fox", "cat|dog|hen|fox"],
])("%j is read either way, as it is asked", (text, clues, words) => {
  expect([read(text, "clues"), read(text, "words")]).toEqual([clues, words]);
  expect(readList(text).second).toBeDefined();
});

test("the first heading is the title, unless it names the columns", () => {
  const texts = ["Week 1:\notter", "Animals\nword,clue\notter,swims", "word,clue\notter,swims", "otter"];
  expect(texts.map((text) => readList(text).title)).toEqual(["Week 1", "Animals", "", ""]);
  expect(readList("Name: ____ Date: ____\nWeek 4\n1. cat\n2. dog\n3. hen").title).toBe("Week 4");
});

test("a sentence has a blank for its word, and a translation is left whole", () => {
  const { rows } = readList("cat: Cat, catch the cat's tail!\nle train: the train");
  const board = { board: "", top: ["cat", "train"] };
  const { clues } = withEntries(ENGLISH, board, checkRows(ENGLISH, rows));
  expect(clues).toEqual(["___, catch the ___'s tail!", "the train"]);
});
