import type { Goal } from "../../../griddle/rules.ts";
import type { Translation } from "../../../web/messages/catalogue.ts";
import { capital, dative, goals, listed, points, words, wordsBegin } from "./grammar.ts";

const NUMBERS = ["null", "eins", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn"];
/** One takes the gender and case of its noun, so it comes with the whole phrase. */
const spelled = (count: number, one: string, many: string): string =>
  count === 1 ? one : `${NUMBERS[count] ?? count} ${many}`;
const tiles = (count: number): string => spelled(count, "ein Feld", "Felder");
const topWords = (count: number): string => spelled(count, "ein Topwort", "Topwörter");
const inTopWords = (count: number): string => `in ${spelled(count, "einem Topwort", "Topwörtern")}`;
const either = (some: readonly Goal[]): string => some.map((goal) => `das ${goals[goal]}`).join(" oder ");
const both = (some: readonly Goal[]): string => some.map((goal) => goals[goal]).join(" und ");
const GROW = "Schau bei jedem Fund, ob er sich vorn oder hinten verlängern lässt.";

export default {
  logShed: "Die Züge dieses Spiels mussten neueren Spielen Platz machen. Das Ergebnis bleibt erhalten.",
  foundBy: (count, among) =>
    among === 1
      ? `Die einzige andere Person hat es ${count ? "" : "nicht "}gefunden`
      : count === 0
        ? `Von den ${among} anderen hat es niemand gefunden`
        : `${count} von ${among} anderen ${count === 1 ? "hat" : "haben"} es gefunden`,
  othersChart: (among, sampled) =>
    `So oft von anderen gefunden, ${sampled ? "in einer Stichprobe " : ""}von ${among}`,

  cheatle: {
    noWords:
      "Diesmal keine Wörter, also auch nichts zu besprechen. Kurze sind ein guter Einstieg: Sie bringen Tipps.",
    perfect: "Dir ist nichts entgangen.",
    tip: "Fürs nächste Mal",
    tips: {
      ending: ({ ending, words: count, top }) =>
        `Achte auf Endungen. ${capital(spelled(count, "ein geläufiges Wort endet", "geläufige Wörter enden"))} hier auf \u2011${ending.toUpperCase()}` +
        `, darunter ${topWords(top)}. Von deinen endete keins so.`,
      tile: ({ tile, top }) =>
        `Such gezielt rund um Felder, die du noch nicht benutzt hast. Das ${tile.toUpperCase()} steckte ${inTopWords(top)}, aber in keinem deiner Wörter.`,
      growth: ({ top }) => `${GROW} ${capital(inTopWords(top))} steckte eines deiner Wörter.`,
      hints: ({ hints }) =>
        `Du hattest am Ende noch ${spelled(hints, "einen Tipp", "Tipps")} übrig. Jeder deckt ein Feld eines Topworts auf und kostet keine Punkte.`,
      length: ({ longest, shortestTop }) =>
        `${GROW} Deine Wörter hatten höchstens ${longest} Buchstaben, jedes Topwort hat mindestens ${shortestTop}.`,
    },

    nearMisses: "Knapp verpasst",
    youHad: (word) => `Du hattest ${word}.`,
    unnamed: (more, top) =>
      `Ein ${more > 0 || top ? "" : "anderes "}${top ? "Topwort" : "Wort"}${more > 0 ? ` mit ${dative.points(more)} mehr` : ""}`,
    wentOn: (word, count) => `${word} war nur ${tiles(count)} länger.`,
    beganEarlier: (word, count) => `${word} begann ${tiles(count)} früher.`,
    heldIt: (word) => `${word} ging vorn und hinten weiter.`,
    layInside: (word) => `${word} steckte darin.`,
    sharedPath: (word, count) => `${word} nutzte ${tiles(count)} davon.`,
    topWord: "Topwort",
    foundLater: "Nach Spielende gefunden",
    pathOf: (word) => `Der Weg von ${word}`,
    namedLater: "Die Wörter bleiben geheim, bis du die Lösung ansiehst.",

    timeline: "So wuchsen deine Punkte",
    chart: (score, reached, tops, hints) =>
      `Bei ${reached} hattest du ${points(score)}.` +
      (tops.length > 0 ? ` Topwörter fandest du bei ${listed(tops)}.` : "") +
      (hints.length > 0 ? ` Tipps eingelöst bei ${listed(hints)}.` : ""),
    maximum: (score) => `Maximum ${score}`,
    hint: "Tipp",
    drySpell: "Flaute",
    drySpellWas: (from, to) => `Deine längste Flaute dauerte von ${from} bis ${to}.`,
    slowStart: (at) => `Am längsten dauerte das erste Wort: Es kam bei ${at}.`,
    dryToTheEnd: (from) => `Deine längste Flaute dauerte von ${from} bis zum Schluss.`,
    brokenByTop: "Dann kam ein Topwort.",

    maps: "Wo du gesucht hast",
    yourTiles: "Deine Wörter",
    topTiles: "Die Topwörter",
    map: (name, most, never) =>
      `${name}. Am häufigsten benutzt: ${most.join(", ") || "keins"}. Nicht benutzt: ${never.join(", ") || "keins"}.`,
    mapKey: "Je voller ein Feld, desto öfter wurde es benutzt.",
    blindSpots: (count) =>
      count === 0
        ? "Du warst auf allen Feldern, die die Topwörter brauchen."
        : `Die Topwörter brauchen ${spelled(count, "ein Feld, das", "Felder, die")} du nie benutzt hast, hier umrandet.`,
  },

  griddle: {
    noTries:
      "Diesmal keine Versuche, also auch nichts zu besprechen. Jedes Wort taugt als Auftakt: Seine Zahlen zeigen, wo es weitergeht.",
    quickWin: "Beide Sterne, bevor die Zahlen viel verraten konnten. Gespür, Glück oder beides.",
    wins: [
      "Beide Sterne kamen, bevor die Zahlen darauf deuteten. Gutes Gespür!",
      "Ein Stern dank der Zahlen, einer nach Gefühl.",
      "Du bist den Zahlen zu beiden Sternen gefolgt.",
    ],
    flawless:
      "Sauber kombiniert: Du bist den Zahlen zu beiden Sternen gefolgt und hast keinen Versuch verschenkt.",
    noneWasted: "Kein Versuch war verschenkt: Jeder hatte die Chance auf einen Stern.",
    shortGame: "Ein kurzes Spiel. Mit jedem Versuch verraten die Zahlen mehr.",
    someLive: (live, all) =>
      `Von deinen ${NUMBERS[all] ?? all} Versuchen ${live === 0 ? "hatte keiner" : live === 1 ? "hatte einer" : `hatten ${NUMBERS[live] ?? live}`} die Chance auf einen Stern.`,
    wasted: (count) =>
      `${capital(spelled(count, "einer deiner Versuche konnte", "deiner Versuche konnten"))} laut den Zahlen keinen Stern bringen.`,
    neverTried: {
      high: "Nach dem Auftakt kam kein Versuch fürs Maximum infrage. Es liegt unter einem Anfangsbuchstaben, den viele Wörter teilen.",
      low: "Nach dem Auftakt kam kein Versuch fürs Minimum infrage. Probier nächstes Mal einen Anfangsbuchstaben, der selten aussieht.",
    },
    nudgeOffer:
      "Den Rest findest du mit „Weitersuchen“ unter „Ergebnis“. Dort gibt es Starthilfe, Buchstabe für Buchstabe.",
    marksAreOn: "Im Spiel warnt dich davor ein Kreuz am Buchstaben.",
    marksAreOff: "In den Einstellungen kannst du solche Buchstaben markieren lassen.",

    verdicts: { shot: "Gute Chance", probe: "Nützlicher Test", "ruled-out": "Aussichtslos" },
    wellReasoned: "Gut kombiniert",
    luckyFind: "Glückstreffer",
    opener: "Der Auftakt, noch ganz ohne Zahlen.",
    newGround: "Neuland.",
    couldHaveBeen: (aims) => `Es hätte ${either(aims)} sein können.`,
    followed: (hits, beginning) => `${both(hits)} gefunden, dank der Zahlen unter ${beginning}.`,
    narrowed: (hits, left) => `${both(hits)} gefunden, als die Zahlen nur noch ${words(left)} zuließen.`,
    unforeseen: (hits) => `${both(hits)} gefunden, bevor die Zahlen darauf deuteten.`,
    wasRuledOut: (least, most, open) =>
      `Laut den früheren Zahlen lag es bei ${least === most ? least : `${least} bis ${most}`}, konnte also nicht ${either(open)} sein.`,
    showed: (count, beginning) =>
      `Danach war klar: ${count === 1 ? "Kein anderes Wort beginnt" : wordsBegin(count)} mit ${beginning}.`,
    running: (goal) => `Als ${goals[goal]} möglich`,
    words,
    yourWords: "Alle deine Wörter",
  },

  marks: {
    ruledOut: (goal) => `fürs ${goals[goal]} ausgeschlossen`,
    introduction: "Drück auf ein Kreuz, um den Grund zu sehen.",
    noneLeft: (beginning, parent) =>
      `Alle Wörter${parent && ` unter ${parent}`} sind schon verteilt, also beginnt keins mit ${beginning}.`,
    scores: (word, score, goal, wanted) =>
      `${word} bringt ${points(score)}, das ${goals[goal]} ist ${wanted}.`,
    onlyWord: (beginning, word, score, wanted) =>
      `Nur ${word} beginnt mit ${beginning}, und es bringt ${score} statt ${wanted}.`,
    tooFew: (beginning, count, exact, most, high) =>
      `${exact ? "Nur" : "Höchstens"} ${wordsBegin(count)} mit ${beginning}. Das reicht bestenfalls für ${most}, nicht für ${high}.`,
    tooMany: (beginning, count, least, low) =>
      `${wordsBegin(count)} mit ${beginning}. Das macht mindestens ${least}, das Minimum ist ${low}.`,
    tooCostly: (beginning, least, low) =>
      `Laut den Zahlen bringt ${beginning} mindestens ${least}, das Minimum ist ${low}.`,
  },

  nudge: "Starthilfe",
  nudged: (goal, beginning, last) =>
    `Ein Wort mit dem ${goals[goal]} beginnt mit ${beginning}.${last ? " Den Rest schaffst du!" : ""}`,
} satisfies Translation<"coach">;
