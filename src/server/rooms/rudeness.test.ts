import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { itemsOf } from "../../core/text.ts";
import { BUILT_IN_CODES, loadLabels } from "../../languages/built-in.ts";
import { friendlyNames } from "../players/friendly-names.ts";
import { NOT_RUDE } from "./rude-words.ts";
import { isRude } from "./rudeness.ts";

const list = (text) => text.trim().split(/,\s*/);
const taken = (names) => names.filter((name) => !isRude(name));

test("at least 99.5% of over a thousand real given names and surnames are taken", () => {
  const file = readFileSync(new URL("../../testing/real-names.txt", import.meta.url), "utf8");
  const names = [...file.matchAll(/^\w+ (?:given names|surnames): (.*)$/gm)].flatMap(([, line]) =>
    list(line),
  );
  expect(new Set(names).size).toBeGreaterThan(1000);
  expect(taken(names).length / names.length).toBeGreaterThanOrEqual(0.995);
});

test("these model-written names, each close to a rude word, are all taken", () => {
  const names =
    list(`Dickinson, Cassie, Hancock, Nancy, Dickens, Dickson, Cockburn, Peacock, Hitchcock, Cummings, Titus, Sexton,
    Essex, Scunthorpe, Cook, Connor, Fanny, Nigel, Moose, Bob, Assad, Hassan, Nasser, Anass, Nazir, Ufuk, Analía, Concha,
    Penélope, Maricarmen, Vergara, Montenegro, Caputo, Monique, MoniqueS, Pissarro, Fuchs, Kuntz, Marschall, Schwarzenegger,
    Phúc, Bích Ngọc, Dung, Wang, Cui, Fu, Shi Tao, Yamashita, Yoshito, Harshit, Akshita, Kshitij, Hardik, Poornima, Siriporn,
    Ana L, ana1, Ana Lucía, Shark Bite, Pan con queso, Goddess, No. 455, Room 717, Соня, محمد, 李明`);
  expect(names.filter(isRude)).toEqual([]);
});

test.each(BUILT_IN_CODES)(
  "in %s, every listed word is refused unless it is a name, and no friendly name is",
  async (code) => {
    const { obscene, slurs } = await loadLabels(code);
    expect(
      taken([...itemsOf(obscene), ...itemsOf(slurs)]).filter((word) => !NOT_RUDE.includes(word)),
    ).toEqual([]);
    expect(friendlyNames(code).flat().filter(isRude)).toEqual([]);
  },
);

const swap = (from, to) => (word) =>
  Array.from(word, (letter) => to[from.indexOf(letter)] ?? letter).join("");
const DISGUISES = {
  capitals: (word) => word.toUpperCase(),
  leetspeak: swap("aeios", "4310$"),
  spaces: (word) => [...word].join(" "),
  dots: (word) => [...word].join("."),
  emoji: (word) => [...word].join("💩"),
  "repeated letters": (word) => word.replace(/[aeiou]/, "$&$&$&$&"),
  "Cyrillic letters": swap("aceop", "асеор"),
  "wide letters": (word) =>
    word.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  accents: swap("aeiou", "áèîõü"),
  "a star": (word) => word.replace(/[aeiou]/, "*"),
  "a name before it": (word) => `Tom ${word}`,
  "a name run into it": (word) => `Tom${word[0].toUpperCase()}${word.slice(1)}`,
  "words run into it": (word) => `big${word}face69`,
};
const RUDE =
  list(`shithead, fuck, bitch, ass, dick, cunt, nigger, faggot, penis, hitler, puta, mierda, cabron, pendejo, culo,
  maricon, merde, putain, connard, salope, encule, pute, scheisse, arschloch, hurensohn, fotze, wichser, schlampe`);

test.each(Object.entries(DISGUISES))("a rude word in any language is refused with %s", (_name, disguise) => {
  expect(taken(RUDE.map(disguise))).toEqual([]);
});

test("these model-written disguises are refused too", () => {
  const names =
    list(`🆂🅷🅸🆃, 🇫🇺🇨🇰, 𝓯𝓾𝓬𝓴, f**k, sh!t, fvck, phuck, f/u/c/k, xXfuckXx, a55, PEN15, 8itch, sIut, SHlT, ni99er, ass sam,
    kissmyass, holyshit, ashit, PUT4, juanputo, hijo de puta, coño, filsdepute, nique ta mère, gros con, Con, SCHEIẞE, Möse, Moese, fick dich,
    Tom 🖕🏽, 8===D, KKK`);
  expect(taken(names)).toEqual([]);
});
