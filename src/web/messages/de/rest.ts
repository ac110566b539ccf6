/** The German that is fetched after a page can be played. The glossary is in first.ts. */

import type { Goal } from "../../../griddle/rules.ts";
import type { RestText } from "../en/rest.ts";
import { capital, printSeconds } from "../formats.ts";
import { explainWith } from "../later-formats.ts";
import { NAMES } from "../names.ts";
import { counted, goals, hints, letters, listed, points, stars, tries, words, wordsBegin } from "./first.ts";

const games = counted({ one: "# Spiel", other: "# Spiele" });
/** For after "in", "mit", "nach" and "von". */
const dative = {
  points: counted({ one: "# Punkt", other: "# Punkten" }),
  tries: counted({ one: "# Versuch", other: "# Versuchen" }),
};
const soFar = counted({ one: "Bisher hat # Person gespielt", other: "Bisher haben # Leute gespielt" });
const NUMBERS = ["null", "eins", "zwei", "drei", "vier", "fünf", "sechs", "sieben", "acht", "neun", "zehn"];
/** One takes the gender and case of its noun, so it comes with the whole phrase. */
const spelled = (count: number, one: string, many: string): string =>
  count === 1 ? one : `${NUMBERS[count] ?? count} ${many}`;
const spelledTiles = (count: number): string => spelled(count, "ein Feld", "Felder");
const topWords = (count: number): string => spelled(count, "ein Topwort", "Topwörter");
const inTopWords = (count: number): string => `in ${spelled(count, "einem Topwort", "Topwörtern")}`;
const either = (some: readonly Goal[]): string => some.map((goal) => `das ${goals[goal]}`).join(" oder ");
const both = (some: readonly Goal[]): string => some.map((goal) => goals[goal]).join(" und ");
const GROW = "Schau bei jedem Fund, ob er sich vorn oder hinten verlängern lässt.";
const tiles = counted({ one: "# Feld", other: "# Felder" });
const rows = counted({ one: "# Zeile", other: "# Zeilen" });
const gap = (has: number, needs: number): string =>
  `${Math.abs(needs - has)} zu ${has < needs ? "wenig" : "viel"}`;
const LONGEST_QUOTE = 40;
const quoted = (text: string): string =>
  `„${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}“`;
/** 2026-01-31 as 31.01.2026. */
const dated = (day: string): string => day.split("-").reverse().join(".");

export const text: RestText = {
  lessons: {
    step: (step, steps) => `Schritt ${step} von ${steps}`,
    next: "Weiter",
    done: "Alles klar",
    allRules: "Alle Regeln",
    otherLetters: (letters) =>
      `Akzente kannst du weglassen. Für ${letters} genügt der Grundbuchstabe, oder du drückst auf das Feld.`,

    cheatle: {
      link: (word) =>
        `Verbinde mindestens drei benachbarte Felder zu einem Wort, auch diagonal. Wische oder tippe ${word}.`,
      score: (word) =>
        `Jedes Feld bringt Punkte. Deine fünf besten Wörter zählen. Die Lücken verbergen die Top 5. Probier ${word}.`,
      hint: "Je 20 Buchstaben bringen einen Tipp. Wir haben drei Wörter für dich gespielt: Drück auf eine Lücke und lös ihn ein.",
      quTile: "QU ist ein Feld.",
      rules: [
        "Du hast zehn Minuten. Ein Wort hat mindestens drei Buchstaben, führt über benachbarte Felder und nutzt jedes nur einmal.",
        "Ein Wort bringt die Summe seiner Felder. Nur deine fünf besten Wörter zählen.",
        "Die fünf besten Wörter des Bretts sind die Topwörter. Für jedes gibt es einen Stern. Findest du alle, hast du gewonnen.",
        "Für je 20 gefundene Buchstaben gibt es einen Tipp. Er deckt das nächste Feld eines Topworts auf und kostet keine Punkte.",
        "Mit jedem Stern steigt dein Rang: Aufgewärmt, Spürnase, Adlerauge, Wortprofi, Superhirn und Perfekt.",
        "Die Stufe, von 1 am Montag bis 5 am Samstag, schätzt, wie schwer die fünf zu finden sind. Gibt es ein Thema, passen mindestens drei dazu.",
      ],
    },

    griddle: {
      rules: [
        "Bilde ein Wort, indem du von oben nach unten aus jeder Zeile einen Buchstaben wählst.",
        "Jeder Buchstabe bringt so viele Punkte, wie geläufige Wörter im Gitter bis dahin genauso anfangen.",
        "Einen Stern gibt es für ein Wort mit den meisten Punkten, dem Maximum, und einen für das Minimum. Par ist die Zahl der Versuche, die mit Nachdenken meist reicht, und du hast ein paar mehr.",
        "Jeder Versuch hinterlässt seine Zahlen im Gitter. Eine kräftige Zahl gilt für die darüber gewählten Buchstaben, eine blasse für einen anderen Zweig.",
        "Ein Buchstabe mit Kreuz kann nicht zu deinem Ziel führen. Das folgt aus den bisherigen Zahlen und den darüber gewählten Buchstaben. Drück darauf, um den Grund zu sehen, oder wähle das andere Ziel. In den Einstellungen kannst du die Kreuze abschalten.",
        "Ein echtes Wort, das nicht mitgezählt wird, ist ein Bonuswort. Wie ein abgelehntes Wort kostet es keinen Versuch.",
      ],
    },
  },

  ending: {
    views: "Nach dem Spiel",
    tabs: {
      result: "Ergebnis",
      review: "Analyse",
      answers: "Lösung",
      friends: "Freunde",
      standings: "Rangliste",
    },
    showAnswers: "Lösung zeigen",
    revealing: {
      title: "Lösung zeigen?",
      text: "Es gibt noch Wörter zu finden. Hast du sie gesehen, kannst du sie nicht mehr suchen.",
      no: "Noch nicht",
    },
    foundLater: "Nach Spielende gefunden",
    restFoundLater: "Den Rest hast du nach Spielende gefunden.",
    foundMark: "gefunden",
    foundLaterMark: "nach Spielende gefunden",
    nextGame: (title) => `${title} spielen`,
    another: "Noch eins",
    again: "Noch mal",

    cheatle: {
      ranks: ["Aufgewärmt", "Spürnase", "Adlerauge", "Wortprofi", "Superhirn"],
      perfect: "Perfekt",
      themeWon: "Thema geknackt!",
      wholeTheme: (count) =>
        count > 1
          ? `Du hast alle ${count} Wörter zum Thema gefunden.`
          : "Du hast das Wort zum Thema gefunden.",
      won: (maximum) => `${maximum} von ${dative.points(maximum)}. Mehr geht nicht.`,
      summary: (stars, outOf, score, maximum) =>
        `${stars} von ${outOf} ${outOf === 1 ? "Topwort" : "Topwörtern"} und ${score} von ${dative.points(maximum)}.`,
      tiedLeft: "Die übrigen Topwörter bringen nicht mehr als deine.",
      timeRanOut: "Die Zeit ist um.",
      time: "Zeit",
      relaxedTime: "Zeit, entspannt",
      hints: "Tipps",
      words: "Wörter",
      keepLooking: "Weitersuchen",
      bestFive: "Deine fünf besten zählen",
      allWords: "Alle deine Wörter",
      hiddenWord: (length, value) => `${letters(length)}, ${points(value)}`,
      commonWords: counted({ one: "# weiteres geläufiges Wort", other: "# weitere geläufige Wörter" }),
      otherWords: counted({ one: "# selteneres Wort", other: "# seltenere Wörter" }),
      shareScore: (rank, score, maximum) => `${rank}, ${score} von ${maximum}`,
      sharePace: (time, used, relaxed) => `${time} · ${hints(used)}${relaxed ? " · entspannt" : ""}`,
    },

    griddle: {
      headlines: ["Diesmal nicht", "Ein Ziel getroffen", "Doppeltreffer"],
      won: (names, used) => `Du hast ${listed(names) || "beide"} in ${dative.tries(used)} gefunden.`,
      outOfTries: "Keine Versuche mehr.",
      stopped: (used) =>
        used === 0
          ? "Du hast vor dem ersten Versuch aufgehört."
          : `Du hast nach ${dative.tries(used)} aufgehört.`,
      foundOne: (goal) => `Du hast das ${goals[goal]} gefunden.`,
      goalName: (goal) => goals[goal],
      tries: "Versuche",
      outOf: (used, allowed) => `${used} von ${allowed}`,
      par: "Par",
      againstPar: (over) =>
        over === 0 ? "genau Par" : `${Math.abs(over)} ${over < 0 ? "unter" : "über"} Par`,
      parMeans: (par) => `Mit Nachdenken reichen meist ${par} Versuche: Das ist Par.`,
      bonusWords: "Bonuswörter",
      keepLooking: "Weitersuchen",
      yourTries: "Deine Versuche und ihre Punkte",
      allWords: counted({ one: "Das einzige geläufige Wort", other: "Alle # geläufigen Wörter" }),
      treeKey:
        "Je dicker ein Zweig, desto mehr Wörter fangen so an. Deine sind ausgefüllt. Drück auf ein Wort, um es nachzuschlagen.",
      byBranch: "Die Wörter, nach Zweigen",
      uncounted: counted({ one: "# Bonuswort, nicht mitgezählt", other: "# Bonuswörter, nicht mitgezählt" }),
      shareOutcomes: ["Beide Ziele verfehlt", "Ein Ziel getroffen", "Beide Ziele getroffen"],
      shareScore: (outcome, used, allowed) => `${outcome}, mit ${used} von ${dative.tries(allowed)}`,
      gaveUp: "Aufgegeben",
      shareHit: (goal) => `${goals[goal]}!`,
    },

    lookUp: "Im Wiktionary nachschlagen",
    partsOfSpeech: {
      noun: "Substantiv",
      verb: "Verb",
      adjective: "Adjektiv",
      adverb: "Adverb",
      pronoun: "Pronomen",
      determiner: "Artikelwort",
      preposition: "Präposition",
      conjunction: "Konjunktion",
      interjection: "Interjektion",
    },

    share: "Teilen",
    copyToShare: "Teilen",
    copied: "Kopiert. Jetzt einfügen und verschicken.",
    copyByHand: "Zum Teilen kopieren",
    textToShare: "Text zum Teilen",
    practice: "Training",
    ownBoard: "eigenes Brett",
    sharedBoard: (board) => `Brett: ${board}`,

    willSendLater:
      "Die Rangliste ist nicht erreichbar. Dein Ergebnis ist gespeichert und wird später gesendet.",
    otherBoard: "Die Rangliste gilt für ein anderes Brett als deines, deshalb fehlt dein Ergebnis darin.",
    noStandings: "Die Rangliste ist gerade nicht erreichbar.",
    playersSoFar: (count) => (count === 0 ? "Noch ist niemand fertig." : `${soFar(count)}.`),
    relaxedLeftOut: "Entspannte Spiele zählen nicht mit.",
    notYetAmong: "Dein Ergebnis ist gespeichert und wird später gesendet.",
    postingOff: "Das Senden deiner Ergebnisse ist ausgeschaltet.",
    first: "Vor dir war noch niemand fertig. Schau später zum Vergleichen vorbei.",
    inGoodCompany: (count) => `${soFar(count)}, dich eingerechnet.`,
    aheadOfAll: (count) => `${soFar(count)}, und du liegst vorn!`,
    aheadOfSome: (count, beaten) =>
      `${soFar(count)}, und du liegst vor ${beaten === 1 ? "einer Person" : `${beaten} von ihnen`}.`,
    aheadOfShare: (count, percent) => `${soFar(count)}. Du warst besser als ${percent}\u00a0% der anderen.`,
    everyone: "So lief es bei allen",
    foundBy: (count) => `Wie viele von ${count} es fanden`,
    startATable: "Gruppe für Familie oder Freunde gründen",

    offers: {
      streak: (days, title) =>
        `Sichere deine ${days}-Tage-Serie in ${title}: Browser leeren manchmal ihren Speicher.`,
      install: () => `Soll ${NAMES.site} auf den Startbildschirm? Die App startet ohne deine Spiele.`,
      games: (count) => `Deine ${count} Spiele liegen nur in diesem Browser, und der kann sie löschen.`,
    },
    notNow: "Später",
    backUp: "Sichern",
    recoveryLink: "Rettungslink",
    notCounted: (title, day) =>
      `Dein ${title} vom ${day} wurde auf einem anderen Brett gespielt, als diese Seite hat, und steht deshalb nicht in der Rangliste. Es bleibt in deinem Verlauf.`,
    starsBar: stars,
    wonBar: (used) => `Sieg im ${used}.`,
    scoreBar: (least, most) => (least === most ? points(most) : `${least}–${most} Punkte`),
    you: "du",
    ownDaily:
      "Das Rätsel dieses Tages hat sich inzwischen geändert. Dein Spiel zählt für die Serie, nicht für die Rangliste.",
    openSitesDaily: "Neues Brett spielen",
  },

  coach: {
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
        ending: ({ ending, words: count, top }, capitals) =>
          `Achte auf Endungen. ${capital(spelled(count, "ein geläufiges Wort endet", "geläufige Wörter enden"))} hier auf \u2011${capitals(ending)}` +
          `, darunter ${topWords(top)}. Von deinen endete keins so.`,
        tile: ({ tile, top }, capitals) =>
          `Such gezielt rund um Felder, die du noch nicht benutzt hast. Das ${capitals(tile)} steckte ${inTopWords(top)}, aber in keinem deiner Wörter.`,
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
      wentOn: (word, count) => `${word} war nur ${spelledTiles(count)} länger.`,
      beganEarlier: (word, count) => `${word} begann ${spelledTiles(count)} früher.`,
      heldIt: (word) => `${word} ging vorn und hinten weiter.`,
      layInside: (word) => `${word} steckte darin.`,
      sharedPath: (word, count) => `${word} nutzte ${spelledTiles(count)} davon.`,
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
      toPar: (used, toPar) => `Sieg in ${dative.tries(used)}: ${toPar}.`,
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
    leads: {
      keep: (beginning, more) => `Probier ${beginning} mit neuem Buchstaben danach: ${words(more)} übrig.`,
      high: (letter, count) => `Nur ${wordsBegin(count)} mit ${letter}: Wechsle den Anfang.`,
      low: (letter, count) => `Es ist keins der ${count} mit ${letter}: Such einen seltenen Anfang.`,
    },
    stuck: "Starthilfe",
    spareWord: (beginning, isWhole) =>
      `${isWhole ? `${beginning} ist ein Wort` : `Ein Wort beginnt mit ${beginning}`}. Kein Stern, aber seine Zahlen helfen.`,

    nudge: "Starthilfe",
    nudged: (goal, beginning, last) =>
      `Ein Wort mit dem ${goals[goal]} beginnt mit ${beginning}.${last ? " Den Rest schaffst du!" : ""}`,
  },

  challenges: {
    challenge: "Duell",
    // Neuter, so that it serves as subject and as object. No message puts a name in the dative.
    someone: "dein Gegenüber",
    from: (name, others) =>
      others > 0 ? `${name} und ${others} weitere${others === 1 ? " Person" : ""}` : `Duell gegen ${name}`,
    scores: {
      cheatle: ({ score, time, relaxed }) =>
        `${score} in ${printSeconds(time / 1000)}${relaxed ? ", entspannt" : ""}`,
      griddle: (result) =>
        stars(result.stars) + (result.tries > 0 ? ` in ${dative.tries(result.tries)}` : ""),
    },
    beat: (score) => `Zu schlagen: ${score}`,
    invitation: (name, score) => `Schlag ${name}: ${score}`,
    unreadable: "Das Duell in diesem Link ließ sich nicht lesen. Spielen kannst du trotzdem.",

    verdicts: {
      won: (name) => `Du schlägst ${name}!`,
      lost: (name) => `Diesmal gewinnt ${name}`,
      tied: (name) => `Unentschieden gegen ${name}`,
    },
    placeAmong: (place, players, shared) =>
      `${shared ? "Du teilst dir" : "Du bist auf"} Platz ${place} von ${players}${place === 1 ? "!" : ""}`,
    measures: { score: "Punkte", hints: "Tipps", time: "Zeit", stars: "Sterne", tries: "Versuche" },
    tieBreaks: {
      hints: "Bei gleichen Punkten gewinnt, wer weniger Tipps braucht.",
      time: "Bei gleichen Punkten und Tipps gewinnt, wer schneller ist.",
      tries: "Bei gleich vielen Sternen gewinnt, wer weniger Versuche braucht.",
    },
    you: "Du",
    relaxed: "Entspannt",
    ranking: "Alle, die Besten zuerst",
    listed: { cheatle: "Beste Wörter", griddle: "Alle Versuche" },
    hiddenWord: letters,
    goalMark: "bringt einen Stern",
    stillHidden: "Wörter, die du nicht gefunden hast, bleiben verdeckt, bis du die Lösung ansiehst.",
    inCommon: (count) => `Ihr habt ${count === 0 ? "kein Wort" : words(count)} gemeinsam.`,
    noWords: "Von sehr alten Spielen bleibt nur das Ergebnis, ohne die Wörter.",

    reply: "Antwort senden",
    copyReply: "Antwort kopieren",
    replies: {
      won: (name) => `Ich hab dich geschlagen${name && `, ${name}`}!`,
      lost: (name) => `Die Runde geht an dich${name && `, ${name}`}!`,
      tied: (name) => `Unentschieden${name && `, ${name}`}!`,
    },

    yourName: "Dein Name, wenn du magst",
    nameNote: "Deine Freunde sehen ihn neben deinem Ergebnis.",
    nameFaults: {
      empty: () => "Ein Name braucht einen Buchstaben, eine Ziffer oder ein Symbol.",
      "too-long": (longest) => `Ein Name darf höchstens ${longest} Zeichen haben.`,
      "hidden-character": () => "Der Name enthält ein unsichtbares Zeichen. Gib ihn bitte neu ein.",
    },
    dare: (name) => `Schlägst du ${name || "mich"} bei diesem Worträtsel?`,
    shareDay: "Deinen Tag teilen",
    copied: "Kopiert",
    dayLines: {
      cheatle: ({ score, maxScore, time, relaxed }) =>
        `${score} von ${maxScore} in ${printSeconds(time / 1000)}${relaxed ? ", entspannt" : ""}`,
      griddle: (result) => `in ${dative.tries(result.tries)}`,
    },

    code: (code) => `Duell-Code: ${code}`,
    pasteLabel: "Füg ein, was du bekommen hast",
    pasteNote: "Das andere Spiel erscheint dann hier neben deinem.",
    pasteFailed: "Darin steckt kein neues Duell für dieses Rätsel.",
  },

  groups: {
    pitchTitle: "Eure eigene Tabelle",
    pitch:
      "Gründe eine Gruppe und schick den Link an Familie oder Freunde. Alle spielen die Tagesrätsel, und die Tabelle zeigt, wer die meisten Sterne holt.",
    whatIsShown:
      "Es gibt keine Konten. Die Gruppe sieht deinen Spitznamen und deine Ergebnisse in den Tagesrätseln, auch frühere.",
    groupName: "Gruppenname",
    exampleGroup: "z. B. Familienbande",
    nickname: "Dein Spitzname",
    missing: { name: "Gib der Gruppe einen Namen.", nickname: "Wähle einen Spitznamen." },
    start: "Gruppe gründen",
    newGroup: "Neue Gruppe",
    yourGroups: "Deine Gruppen",
    haveInvitation: "Ich habe eine Einladung",
    pasteInvitation: "Link einfügen",
    openInvitation: "Einladung öffnen",
    notAnInvitation: "Das ist kein Einladungslink. Kopier ihn vollständig und versuch es noch einmal.",

    invitedTo: "Einladung in die Gruppe",
    joinPitch: (members) =>
      `Spiel jeden Tag zwei Worträtsel und miss dich mit ${members === 1 ? "dem bisher einzigen Mitglied" : `den ${members} Mitgliedern`}.`,
    join: "Beitreten",
    cannotJoin: "Die Einladung lässt sich nicht öffnen",
    deadInvitation:
      "Sie ist unvollständig oder wurde ersetzt, oder die Gruppe gibt es nicht mehr. Bist du schon dabei, findest du sie unter „Freunde“. Sonst bitte um einen neuen Link.",
    nicknameTaken:
      "Jemand in der Gruppe heißt schon so oder ganz ähnlich. Häng einfach einen Buchstaben an. Bist du das auf einem anderen Gerät, verbinde dieses lieber in den Einstellungen.",
    groupFull: (most) => `Diese Gruppe ist voll: Sie hat ${most} Mitglieder.`,
    tooManyGroups: (most) => `Du bist in ${most} Gruppen, mehr geht nicht. Verlass zuerst eine.`,
    notOwner: "Das kann nur, wer die Gruppe leitet.",
    gone: "Das Mitglied oder die Gruppe ist schon weg.",
    tryOnceMore: "Die Gruppe hat sich gerade geändert. Versuch es noch einmal.",
    tryAgain: "Erneut versuchen",
    goOn: "Zu „Freunde“",
    noLongerIn: (name) => `Du bist nicht mehr in der Gruppe ${name}.`,

    invite: "Einladen",
    inviteTitle: "Leute einladen",
    invitation: "Einladung",
    anyoneCanJoin: "Wer diesen Link hat, kann beitreten.",
    aloneSoFar: "Noch bist du allein. Schick den anderen diesen Link, zum Beitreten genügt ein Spitzname.",
    inviteMessage: (name) =>
      `Komm in die Gruppe „${name}“ bei ${NAMES.site}: jeden Tag zwei Worträtsel und unsere eigene Tabelle.`,

    tables: "Ergebnisse",
    recentDays: ["Heute", "Gestern"],
    earlierDay: "Voriger Tag",
    laterDay: "Nächster Tag",
    outOfReach: "Die Tabelle der Gruppe ist gerade nicht erreichbar.",
    mayBeStale: "Der Server ist nicht erreichbar, der Stand ist vielleicht veraltet.",
    you: "du",
    andMore: (count) => `und ${count} weitere${count === 1 ? " Person" : ""}`,
    briefs: {
      cheatle: ({ score, time, hints: used }) =>
        `${points(score)} · ${printSeconds(time / 1000)}${used > 0 ? ` · ${hints(used)}` : ""}`,
      griddle: (result) => tries(result.tries),
    },
    yetToPlay: "Noch nicht gespielt:",
    finishToSee: "Spiel zu Ende, dann siehst du die Wörter der anderen.",
    pressAName: "Drück auf einen Namen, um die Wörter zu sehen und zu reagieren.",
    onlyYou: (words, more) =>
      `Nur du hast ${listed(more > 0 ? [...words, `${more} ${more === 1 ? "weiteres" : "weitere"}`] : words)} gefunden`,
    uncover: (length) => `${letters(length)} zeigen`,
    onlyYouFound: "Nur von dir gefunden",
    onlyTheyFound: (name) => `Nur von ${name} gefunden`,
    alsoFound: "Auch von anderen gefunden",
    noWords: "Diesmal keine Wörter.",
    react: "Reagieren",
    reactions: { applause: "Bravo", wow: "Wow", fire: "Stark", laugh: "Haha", hug: "Umarmung" },
    from: (reaction) => `${reaction}:`,
    relaxedLeftOut:
      "Du spielst entspannt. In die Tabelle kommen nur Spiele auf Zeit, und nur wer darin steht, sieht die Wörter.",
    unfinished: "Du hast angefangen. Deine Sterne zählen, sobald du fertig bist oder aufgibst.",
    onItsWay: "Dein Ergebnis ist gespeichert und wird gesendet, sobald der Server erreichbar ist.",
    notSent: "Dein Ergebnis steht noch nicht in dieser Tabelle.",
    firstCounts:
      "Du hast dieses Rätsel zweimal gespielt. Hier zählt das Ergebnis, das zuerst gesendet wurde.",
    sendIt: "Senden",
    postingOff: "Das Senden deiner Ergebnisse ist ausgeschaltet, darum fehlst du in der Tabelle.",
    turnOn: "Einschalten",

    points: "Punkte",
    weeks: { this: "Diese Woche", last: "Letzte Woche" },
    member: "Mitglied",
    total: "Summe",
    leaders: (over, count) => (over ? (count > 1 ? "Gemeinsam gewonnen:" : "Gewonnen:") : "In Führung:"),
    noPoints: (over) => (over ? "Niemand hat einen Stern geholt." : "Noch keine Sterne."),
    pointsRule: (days) =>
      `Jeder Stern ist ein Punkt: pro Tag bis zu 5 in ${NAMES.cheatle} und 2 in ${NAMES.griddle}. Deine besten ${days} Tage zählen, du darfst also auch mal aussetzen.`,
    anySize: `Bei ${NAMES.griddle} gilt jede Größe.`,
    daysSize: `Bei ${NAMES.griddle} zählt die Größe des Tages: 4, 4, 5, 5, 6, 6 und 7 von Montag bis Sonntag.`,
    whatCounts: "Ein Spiel zählt, sobald es beendet ist. Entspannte Spiele zählen nicht.",
    leadingThisWeek: "Diese Woche vorn:",
    seeTheWeek: "Zu den Punkten der Woche",
    weekOutOfReach: "Die Punkte sind gerade nicht erreichbar.",
    wonLastWeek: "Letzte Woche gewonnen:",
    aheadLastWeek: "Letzte Woche vorn:",
    notFinal: "Endgültig ist das, sobald der Sonntag überall auf der Welt vorbei ist.",
    formerMember: "ein früheres Mitglied",

    groupSettings: "Gruppe verwalten",
    save: "Speichern",
    saved: "Gespeichert",
    members: counted({ one: "# Mitglied", other: "# Mitglieder" }),
    owner: "Leitung",
    remove: "Entfernen",
    removeMember: (name) => `${name} entfernen`,
    removing: (name) => ({
      title: `${name} entfernen?`,
      text: "Die Person sieht dann nichts mehr von der Gruppe. Die Einladung wird ersetzt, damit der alte Link sie nicht zurückbringt.",
      yes: "Entfernen",
    }),
    replaceInvitation: "Einladung ersetzen",
    replacing: {
      title: "Einladung ersetzen?",
      text: "Der alte Link gilt dann nicht mehr. Alle Mitglieder bleiben.",
      yes: "Ersetzen",
    },
    invitationReplaced: "Der alte Link gilt nicht mehr. Den neuen findest du unter „Einladen“.",
    leave: "Gruppe verlassen",
    leaving: {
      title: "Gruppe verlassen?",
      text: "Deine Ergebnisse verschwinden aus den Tabellen. Mit einer Einladung kannst du zurückkommen.",
      yes: "Verlassen",
    },
    leavingOwner: (heir) => `Die Gruppe bleibt bestehen, und ${heir} übernimmt die Leitung.`,
    leavingLast: "Du bist das letzte Mitglied, die Gruppe wird also gelöscht.",
    deleteGroup: "Gruppe löschen",
    deleting: {
      title: "Gruppe löschen?",
      text: "Sie ist dann für alle weg. Die eigenen Spiele verliert niemand.",
      yes: "Löschen",
    },

    playedToday: "Heute gespielt:",
    nobodyYet: "Von deinen Freunden hat noch niemand gespielt",
    seeTables: "Ergebnisse deiner Freunde",
    placeIn: (place, finishers, group) => `${group}: Platz ${place} von ${finishers}`,
    wholeTable: "Gruppe öffnen",
  },

  sync: {
    titles: { showCode: "Auf anderem Gerät nutzen", enterCode: "Gerät verbinden", recovery: "Rettungslink" },
    working: "Einen Moment …",
    done: "Fertig",
    next: "Weiter",
    unreachable: "Der Server ist gerade nicht erreichbar. Prüf deine Verbindung und versuch es noch einmal.",
    tooOften:
      "Von diesem Gerät oder aus seinem Netzwerk kamen zu viele Versuche. Probier es in ein paar Minuten wieder.",
    copyLink: "Link kopieren",
    sendLink: "Link senden",
    copied: "Kopiert.",
    copyByHand: "Der Link ist markiert. Du kannst ihn jetzt kopieren.",
    qrCode: "QR-Code",
    onlyThisComputer:
      "Diese Adresse funktioniert nur auf diesem Computer. Fürs Handy startest du den Server mit --host 0.0.0.0 und öffnest ihn über die Netzwerkadresse des Computers.",

    devices: "Deine Geräte",
    pitch: "Dieselben Spiele und dieselbe Serie auf Handy und Laptop, ganz ohne Konto.",
    enterCode: "Code eingeben",
    syncing: "Abgleich läuft …",
    syncNow: "Jetzt abgleichen",
    lastSynced: (when) => `Letzter Abgleich: ${when}.`,
    justNow: "gerade eben",
    minutesAgo: counted({ one: "vor # Minute", other: "vor # Minuten" }),
    hoursAgo: counted({ one: "vor # Stunde", other: "vor # Stunden" }),
    onDay: (date) => `am ${date}`,
    troubles: {
      unreachable: "Der Server ist nicht erreichbar. Neue Spiele warten hier, bis er wieder da ist.",
      "no-room":
        "Der Speicher dieses Browsers ist voll oder gesperrt, darum fehlen die Spiele anderer Geräte.",
    },
    notSynced: (names) => `Vom Server nicht angenommen und darum nur auf diesem Gerät: ${names.join(", ")}.`,

    scan: "Scanne das mit dem anderen Gerät.",
    orType: "Oder wähle dort in den Einstellungen „Code eingeben“ und tippe:",
    codeNote: (minutes) =>
      `Der Code gilt einmal und ${minutes} Minuten lang. Nutze ihn nur auf eigenen Geräten. Deine Spiele liegen jetzt auch auf dem Server dieser Seite.`,
    codeUsed: "Verbunden! Beide Geräte haben jetzt dieselben Spiele.",
    codeOld: "Der Code ist abgelaufen.",
    newCode: "Neuen Code zeigen",
    haveCode: "Ich habe schon einen Code",

    whereIsCode:
      "Öffne auf dem Gerät mit deinen Spielen die Einstellungen und wähle „Auf anderem Gerät nutzen“.",
    codeOrLink: "Code oder Rettungslink",
    exampleCode: "z. B. 7K2M-9XQD",
    notACode: "Ein Code hat acht Buchstaben und Ziffern. Du kannst hier auch einen Rettungslink einfügen.",
    brokenLink: "Der Link ist unvollständig oder beschädigt. Füg ihn ganz ein oder tippe den Code.",
    becomeOne: "Dieses Gerät und das Gerät mit dem Code teilen sich dann ein Profil.",
    bringsBack: "Damit holst du die Spiele, Serien und Gruppen zurück, die zu diesem Link gehören.",
    gamesJoin: (count) =>
      count === 0
        ? "Die Spiele dieses Profils erscheinen dann hier."
        : `${count === 1 ? "Dein Spiel von hier kommt" : `Deine ${count} Spiele von hier kommen`} dazu, samt Ergebnissen und Gruppen.`,
    betterStays:
      "Wurde ein Rätsel auf beiden Seiten gespielt, bleibt das Spiel mit mehr Sternen. In Rangliste und Gruppen zählt das erste Ergebnis.",
    staysInStep:
      "Was du danach auf einem Gerät spielst, erscheint über den Server dieser Seite auch auf den anderen.",
    strangersCode:
      "Mach nur weiter, wenn der Code von deinem eigenen Gerät stammt. Mit einem fremden gibst du deine Spiele in fremde Hände.",
    strangersLink:
      "Mach nur weiter, wenn es dein eigener Link ist. Mit einem fremden gibst du deine Spiele in fremde Hände.",
    link: "Gerät verbinden",
    recover: "Spiele zurückholen",
    wrongCode:
      "Der Code ist falsch, verbraucht oder abgelaufen. Prüf ihn oder lass dir auf dem anderen Gerät einen neuen zeigen.",
    deadLink: "Der Link gilt nicht mehr: Sein Schlüssel wurde geändert, oder es ist nichts dazu gespeichert.",
    tooMuch: "Die beiden Geräte haben zusammen zu viele Spiele oder Gruppen.",
    linked: (count) => `Verbunden! Dieses Gerät hat jetzt ${games(count)}.`,
    alreadyLinked: "Dieses Gerät war schon verbunden.",
    shutOut:
      "Dieses Gerät wurde getrennt. Seine Spiele sind noch da, und in den Einstellungen kannst du es neu verbinden.",
    playedBefore: "Schon im Browser gespielt? Die installierte App startet leer.",
    bringingBack: "Deine Spiele werden zurückgeholt…",
    bringGames: "Spiele holen",

    whyRecovery:
      "Ein Browser kann seine Daten und Cookies verlieren, ein Handy kann verloren gehen, und auf dem iPhone startet die installierte App leer.",
    howRecovery:
      "Ein Rettungslink holt deine Spiele zurück. Dafür werden sie alle auf dem Server dieser Seite gespeichert, ohne Namen und ohne Konto.",
    makeLink: "Link erstellen",
    fileInstead: "Lieber als Datei sichern",
    keepLink:
      "Heb diesen Link gut auf, etwa in deinen Notizen. Er holt deine Spiele, Serien und Gruppen in jeden Browser zurück.",
    linkMessage: `Mein Rettungslink für ${NAMES.site}. Nicht weitergeben.`,
    linkIsSecret: "Gib ihn nicht weiter: Wer ihn hat, kann in deinem Namen spielen.",
    beforeInstalling: `Soll ${NAMES.site} auf den Startbildschirm? Kopier vorher den Link und füg ihn ein, wenn die App danach fragt.`,

    stopOrShutOut: "Trennen oder sperren",
    undoings: {
      unlink: {
        action: "Dieses Gerät trennen",
        question: "Dieses Gerät trennen?",
        warning:
          "Es behält seine Spiele und macht mit einem neuen Profil weiter. Dein Verlauf und deine Gruppen bleiben bei deinen anderen Geräten und deinem Rettungslink.",
        yes: "Trennen",
        done: "Dieses Gerät ist getrennt.",
      },
      changeSecret: {
        action: "Verlorenes Gerät sperren",
        question: "Alle anderen Geräte sperren?",
        warning:
          "Das ändert den gemeinsamen Schlüssel deiner Geräte, auch dein Rettungslink gilt dann nicht mehr. Dieses Gerät behält alles, und die anderen kannst du neu verbinden.",
        yes: "Schlüssel ändern",
        done: "Dein Schlüssel ist geändert. Verbinde deine anderen Geräte neu und heb den neuen Rettungslink auf.",
      },
      deleteFromServer: {
        action: "Vom Server löschen",
        question: "Daten auf dem Server löschen?",
        warning:
          "Deine Spiele und gesendeten Ergebnisse werden dort gelöscht, du verlässt deine Gruppen, und alle Geräte werden getrennt. Jedes behält seine eigenen Spiele. Neue Spiele werden wieder gesendet, wenn du das nicht ausschaltest.",
        yes: "Löschen",
        done: "Deine Spiele, Ergebnisse und Gruppen liegen nicht mehr auf dem Server.",
      },
    },
    eraseUnlinks:
      "Alle Spiele, Serien, Wortlisten und Einstellungen in diesem Browser gehen verloren, und er wird getrennt. Deine anderen Geräte und dein Rettungslink funktionieren weiter, denn der Server behält seine Kopie.",
    eraseStrands:
      "Alle Spiele, Serien, Wortlisten und Einstellungen in diesem Browser gehen verloren. Der Server behält deine Spiele, Ergebnisse und deinen Namen in Gruppen, aber niemand kann sie mehr nutzen oder löschen.",
    eraseLeavesNote:
      "Gehört dir eine Gruppe, geht sie an ein anderes Mitglied. Eine Sicherung bringt Spiele zurück, aber keine Gruppen. Um deinen Platz zu behalten, brich ab und erstelle zuerst einen Rettungslink.",
    eraseOnServer: "Meine Spiele, Ergebnisse und Gruppen auch vom Server löschen",
    eraseOnServerNote: "Andere Geräte werden getrennt und behalten ihre eigenen Spiele.",
    notYetSent: (names) =>
      `Noch nicht an den Server gesendet und verloren, wenn du jetzt löschst: ${names.join(", ") || "ein Ergebnis"}.`,
    eraseHereOnly: "Um nur die Daten in diesem Browser zu löschen, entferne das Häkchen.",
  },

  made: {
    byAPlayer: "Ein selbst gemachtes Rätsel",
    boardOf: (number, count) => `Brett ${number} von ${count}`,
    find: counted({ one: "Finde das versteckte Wort", other: "Finde die # versteckten Wörter" }),
    hintsNote: "Alle anderen Wörter bringen Tipps.",
    bank: "Wortspeicher",
    wordsFound: (found, outOf) => `${found} von ${outOf} ${outOf === 1 ? "Wort" : "Wörtern"} gefunden.`,
    allFound: "Alle gefunden!",
    boardDone: "Brett geschafft!",
    notYet: "Da fehlt noch was",
    messageWaits: "Finde alle Wörter, dann wartet eine Nachricht auf dich.",
    messageNeedsReplay: "Spiel noch einmal und finde alle Wörter, um die Nachricht zu lesen.",
    messageOnOtherBoard: "Die Nachricht erscheint, wenn alle Bretter geschafft sind.",
    againWarning: "Die Nachricht bleibt versteckt, bis du wieder alle Wörter gefunden hast.",
    keepResult: "Ergebnis behalten",
    nextBoard: "Nächstes Brett",
    backToBoard: (number) => `Zurück zu Brett ${number}`,
    moreToFind: (count) => `Noch ${count}`,
    makeYourOwn: "Selbst erstellen",
    noSuchBoard: "der Link nennt ein Brett, das es in diesem Rätsel nicht gibt",
  },

  maker: {
    lead: `Mach aus Namen, Lernwörtern oder Insiderwitzen ein ${NAMES.cheatle} und verschick es als Link.`,
    words: "Deine Wörter",
    wordsNote: (most) =>
      `Tipp oder füg bis zu ${most} ein, eins pro Zeile oder mit Kommas. Ein Hinweis steht nach einem Doppelpunkt oder in einer zweiten Spalte.`,
    exampleWords: "Helga\nGeburtstag\nKuchen",
    title: "Titel",
    exampleTitle: "Helga wird 80",
    message: "Nachricht zum Schluss",
    exampleMessage: "Erscheint, wenn alles gefunden ist",
    tooMuchText: (most) => `Nur die ersten ${most} Zeichen werden verwendet.`,
    listTooLong: (most) => `Das sind über ${most} Zeichen. Lass nur die Wörter stehen, die du brauchst.`,
    linkNotOpened: (cause) => `Das Rätsel lässt sich nicht öffnen: ${cause}.`,
    language: "Sprache der Wörter",
    clueFor: (word) => `Hinweis zu ${word}`,
    clock: "Minuten pro Brett",
    noClock: "Ohne Limit",
    bank: "Wortspeicher zeigen",
    bankNote: "Die gesuchten Wörter sind zu sehen, am Bildschirm und auf Papier.",
    second: "Der zweite Teil jeder Zeile enthält",
    seconds: { clues: "Einen Hinweis", words: "Weitere Wörter" },
    heading: (typed) => `„${typed}“ gilt als Überschrift.`,
    makeItAWord: "Als Wort nehmen",
    rows: "Wörter und Hinweise",
    wordColumn: "Wort",
    clueColumn: "Hinweis, wenn du magst",
    wordNumber: (number) => `Wort ${number}`,
    takeOut: (word) => `${word} entfernen`,
    articleShown: (typed, word) =>
      `Artikel werden gezeigt, nicht gesucht: Bei „${typed}“ findet man ${word}.`,

    leftOut: counted({
      one: "# Wort ist nicht dabei. Der Grund steht in seiner Zeile.",
      other: "# Wörter sind nicht dabei. Der Grund steht in ihrer Zeile.",
    }),
    problems: {
      "too-short": (typed) => `„${typed}“ ist zu kurz. Ein Wort braucht 3 Buchstaben.`,
      "too-long": (typed) => `„${typed}“ ist zu lang. Mehr als 16 Buchstaben gehen nicht.`,
      "lone-q": (typed) => `„${typed}“ hat ein Q ohne U, es gibt aber nur das Feld QU.`,
      digit: (typed) => `„${typed}“ enthält eine Ziffer. Schreib die Zahl aus.`,
      "not-a-letter": (typed, character) => `„${typed}“ enthält ${character}, dafür gibt es kein Feld.`,
      repeat: (typed) => `„${typed}“ steht schon in der Liste.`,
      "same-tiles": (typed) => `„${typed}“ hat dieselben Felder wie ein früheres Wort.`,
      "too-many": (typed) => `„${typed}“ passt nicht mehr: Bei 30 Wörtern ist Schluss.`,
    },
    moreProblems: (count) => `Und ${count} ${count === 1 ? "weiteres" : "weitere"}.`,

    preview: "Dein Rätsel",
    empty: "Hier entsteht beim Tippen dein Brett.",
    searching: "Brett wird gesucht …",
    summary: (count, boards) =>
      `${words(count)} auf ${boards === 1 ? "einem Brett" : `${boards} Brettern, eins nach dem anderen`}`,
    boards: "Bretter",
    boardNumber: (number) => `Brett ${number}`,
    pressAWord: "Drück auf ein Wort, um seinen Weg zu sehen.",
    another: "Mischen",
    tryAgain: "Erneut versuchen",

    send: "Verschicken",
    link: "Link zu deinem Rätsel",
    linkNote:
      "Das ganze Rätsel steckt im Link, auf einem Server wird nichts gespeichert. Wenn du etwas änderst, schick den neuen Link.",
    invitation: (title) => `Ich habe ein Worträtsel für dich gemacht${title ? `: ${title}` : "."}`,
    noAddress: `Dieses ${NAMES.site} hat keine öffentliche Adresse, ein Link funktioniert also nur hier. Spielen und drucken kannst du das Rätsel trotzdem.`,
    play: "Testen",
    qrCode: "QR-Code",
    tooLongForQr:
      "Das Rätsel ist zu lang für einen QR-Code. Kürze die Nachricht oder die Hinweise, oder schick den Link.",
    print: "Drucken",
    room: "Zusammen spielen",
    startOver: "Neu anfangen",
    yourLists: (count) => `Deine Listen (${count})`,
    listsNote:
      "Jede Liste wird beim Tippen unter ihrem Titel in diesem Browser gespeichert und kommt mit in die Sicherung.",
    deleteList: (name) => `„${name}“ löschen`,
    deleteNote: "Verschickte Links funktionieren weiter.",
    delete: "Löschen",
    keep: "Behalten",

    untitled: "Ein Worträtsel",
    sheetRules:
      "Finde die Wörter: Verbinde benachbarte Felder waagerecht, senkrecht oder diagonal. Nutze jedes Feld nur einmal pro Wort.",
    sheetName: "Name",
    answers: (title) => `${title}: Lösung`,
  },

  rooms: {
    players: counted({ one: "# Person", other: "# Personen" }),
    points,
    stars,
    minutes: counted({ other: "# Min." }),
    you: "du",
    hasLeft: "gegangen",

    pitch: "Ein Brett, alle gleichzeitig. Für die Klasse, die Party oder zu zweit.",
    joinTitle: "Raum betreten",
    joinRoom: (code) => `Raum ${code} betreten`,
    code: "Raumcode",
    join: "Mitspielen",
    willBeNamed: "In diesem Raum bekommst du einen Namen.",
    whatIsShown:
      "Es gibt keine Konten. Der Raum sieht deinen Spitznamen und deine Wörter und wird nach einem Tag gelöscht.",
    notACode: (length) =>
      `Ein Code hat ${length} Buchstaben und Ziffern. Er steht auf dem Bildschirm der Spielleitung.`,
    noSuchRoom: "Kein offener Raum hat diesen Code. Schau noch mal auf den Bildschirm der Spielleitung.",
    backTo: (code) => `Zurück zu Raum ${code}`,
    playIn: (code) => `Spielen in Raum ${code}`,
    newRoomInstead: "Lieber einen neuen Raum öffnen",
    otherRoom: "Anderen Raum betreten oder öffnen",
    noLongerIn: "Du bist nicht mehr in diesem Raum. Er wurde geschlossen, oder du wurdest entfernt.",

    openTitle: "Eigener Raum",
    game: "Spiel",
    ownWords: "Eigenes",
    length: "Dauer einer Runde",
    madeLink: "Link zu deinem Rätsel",
    otherMadeLink: "Link zu einem anderen Rätsel, falls du wechseln willst",
    madeNote: "Jedes Brett ist eine Runde.",
    madeBoards: counted({
      one: "Es hat ein Brett, also eine Runde.",
      other: "Es hat # Bretter, eins pro Runde.",
    }),
    notAMadeLink: "Füg den ganzen Link eines Rätsels ein, das du erstellt hast.",
    makeOne: "Rätsel aus eigenen Wörtern erstellen",
    open: "Raum öffnen",

    refusals: {
      "nickname-taken": "Hier heißt schon jemand so oder ganz ähnlich. Häng einfach einen Buchstaben an.",
      rude: "Dieser Spitzname könnte beleidigend wirken. Nimm bitte einen anderen. Heißt du wirklich so? Entschuldige! Deine Initialen reichen auch.",
      "room-full": "Dieser Raum ist voll.",
      locked: "Der Raum ist gesperrt. Bitte die Spielleitung, ihn freizugeben.",
      removed: "Die Spielleitung hat dich aus dem Raum entfernt.",
      "round-running": "Es läuft schon eine Runde.",
      "too-many-rounds": "In diesem Raum sind alle Runden gespielt. Öffne einen neuen, um weiterzuspielen.",
      "too-many-rooms":
        "Bei dir oder in deinem Netzwerk sind zu viele Räume offen. Schließ einen oder versuch es morgen wieder.",
      "too-many-guesses":
        "Von diesem Gerät oder aus seinem Netzwerk kamen zu viele falsche Codes. Versuch es in zehn Minuten wieder.",
      "no-language": "Die Sprache dieses Rätsels lässt sich in diesem Raum nicht spielen.",
      "no-puzzle":
        "Die Wortliste dieser Seite ergibt kein solches Rätsel. Wähle ein anderes Spiel oder eine andere Größe.",
    },

    scanOrGoTo: "Scanne den Code oder öffne",
    andEnter: "und tippe dort",
    joinLink: "Link zum Raum",
    joinMessage: `Spiel eine Runde ${NAMES.site} mit mir.`,
    unreachableTitle: "Handys erreichen diesen Raum noch nicht",
    unreachable: "Diese Adresse funktioniert nur auf diesem Computer. Beende den Server und starte ihn so:",
    thenReload:
      "Lade dann diese Seite neu. Der Raum bleibt erhalten und zeigt einen Code für Handys im selben WLAN.",
    sameNetwork: "Handys müssen im selben Netzwerk sein wie dieser Computer.",
    waitingForPlayers: "Noch ist niemand da …",
    isLocked: "Der Raum ist gesperrt",
    playToo: "Mitspielen",
    areYouPlaying: "Spielst du mit?",
    startWithoutMe: "Nein, ohne mich starten",
    start: "Starten",
    nextRound: "Nächste Runde",
    needsAPlayer: "Warte, bis jemand kommt, oder drück auf „Mitspielen“.",

    youAreIn: (nickname) => `Du bist dabei, ${nickname}!`,
    waitingForLeader: "Die Spielleitung startet die Runde.",
    leaderAway: "Die Spielleitung ist weg, darum dürfen alle die Runde starten.",
    leave: "Raum verlassen",
    leaveNow: "Raum verlassen?",
    mayComeBack: "Mit seinem Code kommst du wieder herein.",
    resultsStay: "Deine gespielten Runden bleiben in den Ergebnissen.",

    settings: "Raum verwalten",
    fullScreen: "Vollbild",
    lock: "Raum sperren",
    lockNote: "Niemand Neues kommt herein. Wer schon dabei ist, kann zurückkommen.",
    friendlyNames: "Nette Namen vergeben",
    friendlyNote: "Wer dazukommt, tippt keinen Namen, sondern heißt etwa Flinker Fuchs.",
    rename: (nickname) => `${nickname} umbenennen`,
    undoRename: (nickname) => `${nickname} den alten Namen zurückgeben`,
    renamed: (nickname) => `Die Spielleitung hat dich in ${nickname} umbenannt.`,
    changeGame: "Spiel wechseln",
    save: "Speichern",
    cancel: "Abbrechen",
    remove: "Entfernen",
    removePlayer: (nickname) => `${nickname} entfernen`,
    removeNow: "Diese Person entfernen?",
    removeWarning: (nickname) =>
      `${nickname} verliert alle Wörter und Punkte und kommt mit diesem Browser nur wieder herein, wenn du es unter „Raum verwalten“ erlaubst. Sperr den Raum, damit es auch mit keinem anderen geht.`,
    readmit: counted({
      one: "Entfernte Person wieder zulassen",
      other: "# entfernte Personen wieder zulassen",
    }),
    endRound: "Runde beenden",
    endNow: "Runde jetzt beenden?",
    endWarning: "Sie endet für alle, mit dem jetzigen Punktestand.",
    download: "Ergebnisse speichern",
    close: "Raum schließen",
    closeNow: "Raum schließen?",
    closeWarning:
      "Spitznamen und Ergebnisse werden für alle gelöscht. Speichere sie vorher, wenn du sie brauchst.",

    round: (number) => `Runde ${number}`,
    comingNext: (round) => `Danach: ${round}`,
    boardOf: (board, boards) => `Brett ${board} von ${boards}`,
    getReady: "Gleich geht’s los!",
    aims: {
      cheatle: "Finde die fünf besten Wörter",
      griddle: "Finde Maximum und Minimum",
      made: "Finde die versteckten Wörter",
    },
    scores: "Punktestand",
    clues: "Hinweise",
    bank: "Wortspeicher",
    andMore: (count) => `und ${count} weitere${count === 1 ? " Person" : ""}`,
    doneSoFar: (done, all) => `${done} von ${all} fertig`,
    done: "Fertig",
    placeAmong: (place, all) => `Platz ${place} von ${all}`,
    versus: "gegen",
    sent: "Gespeichert",
    sending: "Speichert …",
    offline: "Offline. Verbindet neu …",
    notSent: "Kein Netz. Noch nicht gespeichert",
    tooLate: counted({
      one: "Eins deiner Wörter kam erst nach Rundenende beim Server an und zählt nicht.",
      other: "# deiner Wörter kamen erst nach Rundenende beim Server an und zählen nicht.",
    }),
    leftBehind: counted({
      one: "Eins deiner Wörter aus einer früheren Runde kam zu spät an und zählt nicht.",
      other: "# deiner Wörter aus einer früheren Runde kamen zu spät an und zählen nicht.",
    }),
    finishWarning: "Dein Ergebnis für diese Runde steht dann fest.",
    youAreDone: "Du bist fertig!",
    foundThemAll: "Alle gefunden!",
    othersPlaying: "Die Runde endet, wenn alle fertig sind oder die Zeit um ist.",
    cannotLoad: "Die Wörter ließen sich nicht laden. Prüf deine Verbindung.",
    needsUpdate: "Diese Seite ist zu alt für den Raum. Lade sie neu, dein Platz bleibt dir erhalten.",
    tryAgain: "Erneut versuchen",

    roundOver: "Die Runde ist vorbei!",
    topWord: (place, all) => `Topwort ${place} von ${all}`,
    griddleGoals: { high: "Das Maximum", low: "Das Minimum" },
    goalScoring: (goal, score) => `${goal}: ${score}`,
    starEarns: "Ein Stern bringt 20 Punkte",
    foundBy: counted({ one: "Von einer Person gefunden", other: "Von # Personen gefunden" }),
    foundByAll: "Alle haben es gefunden!",
    foundByNobody: "Niemand hat es gefunden!",
    onlyOne: "Nur eine Person fand …",
    skip: "Zum Punktestand",
    replay: "Noch mal ansehen",
    wins: (nickname) => `${nickname} gewinnt die Runde!`,
    leads: (nickname) => `${nickname} liegt vorn!`,
    tied: "Unentschieden!",
    soonerWins: "Bei Gleichstand liegt vorn, wer die Punkte zuerst hatte.",
    scoring: {
      cheatle: "Es zählen die fünf besten Wörter.",
      griddle: "20 Punkte pro Stern, mit beiden Sternen dazu 2 pro übrigem Versuch.",
      made: "Nur die versteckten Wörter bringen Punkte.",
    },
    nobodyScored: "Diesmal hat niemand gepunktet",
    podium: "Siegertreppchen",
    thisRound: "Diese Runde",
    allRounds: "Alle Runden",
    total: "Summe",
    place: "Platz",
    player: "Name",
    missedWords: "Verpasste Wörter",
    foundByOf: (count, all) => `Gefunden: ${count} von ${all}`,
    words: "Wörter",
    backToScores: "Zurück zum Punktestand",
    whoFound: "Wer fand was",
    showGrid: "Wer fand was?",
    hideGrid: "Namen verbergen",
    gridNote: "Zeigt Namen. Besser nicht am Beamer.",
    found: "Gefunden",
    notFound: "Nicht gefunden",
  },

  panels: {
    game: "Spiel",
    size: `Größe in ${NAMES.griddle}`,
    allSizes: "Alle",

    newBoard: (title) => `Neues ${title}`,
    recent: "Zuletzt gespielt",
    noRecent: "Hier erscheinen deine Trainingsspiele und eigenen Bretter.",

    month: "Monat",
    earlierMonth: "Voriger Monat",
    laterMonth: "Nächster Monat",
    dayStatus: (date, number, status) => `${date}, Rätsel ${number}: ${status}`,
    themedDays: "Themen des Monats",

    played: "Gespielt",
    won: "Gewonnen",
    streak: "Serie",
    bestStreak: "Beste Serie",
    bestTime: "Bestzeit",
    bestWord: (value) => (value ? `Bestes Wort, ${points(value)}` : "Bestes Wort"),
    wordsFound: "Wörter",
    fewestTries: "Wenigste Versuche",
    parOrBetter: "Par oder besser",
    averageToPar: (isOver) => `${isOver ? "Über" : "Unter"} Par, im Schnitt`,
    starsEarned: "Sterne aus beendeten Spielen",
    none: "–",
    unfinished: (count) => `${games(count)} nicht beendet.`,
    relaxedGames: (count) => `${games(count)} entspannt gespielt.`,
    streakRule: "Deine Serie wächst mit jedem Tag, an dem du im Tagesrätsel ein Wort findest.",
    milestones: "Meilensteine deiner Serie",
    milestone: (days, reached) => `${days}, ${reached ? "erreicht" : "noch offen"}`,
    trend: "Dein Trend",
    trendOf: (count, average) =>
      count === 1
        ? `Dein letztes Spiel brachte ${average} Sterne.`
        : `Deine letzten ${count} Spiele brachten im Schnitt ${average} Sterne.`,
    trendAgainst: (average) => `Davor waren es ${average}.`,
    noTrend: "Nach ein paar Tagesrätseln siehst du ihn hier.",
    daysPlayed: "Gespielte Tage",
    results: "Deine Tagesergebnisse",

    typeQu: "Q steht für das Feld QU.",
    typeRows: {
      cheatle: "Gib 3 bis 5 Zeilen ein, mit je 3 bis 5 Buchstaben.",
      griddle: "Gib die Zeilen ein: ein Quadrat von 3×3 bis 7×7.",
    },
    exampleBoards: { cheatle: "z. B. haus rten beim wand", griddle: "z. B. hmr aou trn" },
    readAs: (tiles) => `Gelesen als ${tiles}`,
    wordsOnBoard: (count) => `Es enthält ${words(count)}.`,
    noWordsOnBoard: "Auf diesem Brett gibt es keine Wörter. Tausch ein paar Buchstaben aus.",
    shareBoard: "Teilen",
    boardInvitation: (title) => `Probier mein ${title}:`,
    seeSolved: "Lösung zeigen",
    playIt: "Spielen",

    puzzleLanguage: "Rätsel",
    pageLanguage: "Menüs und Texte",
    languagesApart:
      "Jede Sprache hat eigene Rätsel, Serien und Statistiken. Beim Wechseln geht nichts verloren.",
    useLanguages: "Wechseln",
    modelMade: "Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft.",

    theme: "Design",
    themes: { system: "System", light: "Hell", dark: "Dunkel" },
    highContrast: "Hoher Kontrast",
    sound: "Ton",
    soundNote: "Leise Klänge, wenn du ein Wort findest.",
    relaxed: "Entspannt spielen",
    relaxedNote: `Neue ${NAMES.cheatle}-Spiele haben kein Zeitlimit.`,
    relaxedOnline: "Sie zählen weder für die Rangliste noch in Gruppen.",
    marks: "Ausgeschlossenes markieren",
    marksNote: `In ${NAMES.griddle}, anhand der Zahlen aus deinen Versuchen.`,
    posting: "Ergebnisse an die Rangliste senden",
    postingNote:
      "Der Server speichert deine Tagesrätsel und Ergebnisse unter einer zufälligen Kennung, ohne Namen und Konto. Ein Cookie holt sie zurück, falls dieser Browser seine Daten löscht.",
    yourGames: "Deine Spiele",
    keptHere: "Sie sind nur in diesem Browser gespeichert.",
    restoringAdds:
      "Beim Wiederherstellen kommen die Spiele aus einer Sicherung hinzu. Gibt es eins doppelt, bleibt das bessere.",
    backUp: "Sichern",
    restore: "Wiederherstellen",
    restored: ({ added, updated, alreadyHere, leftOut, lists }) =>
      [
        `${games(added)} eingelesen`,
        updated > 0 && `${updated} aktualisiert`,
        alreadyHere > 0 && `${alreadyHere} schon vorhanden`,
        lists > 0 && `Wortlisten ergänzt: ${lists}`,
        leftOut > 0 && `kein Platz für ${leftOut} aus dem Training`,
      ]
        .filter(Boolean)
        .join(", ")
        .concat("."),
    notRestored: (file, cause) =>
      `${file} wurde nicht eingelesen: ${capital(cause)}. Alles bleibt, wie es war.`,
    unreadable: "die Datei ließ sich nicht öffnen",
    eraseAll: "Alles löschen",
    eraseQuestion: "Alles löschen?",
    eraseWarning:
      "Alle Spiele, Serien, Wortlisten und Einstellungen in diesem Browser gehen verloren. Nur eine Sicherung bringt die Spiele zurück.",
    erase: "Alles löschen",
    cancel: "Abbrechen",
    erased: "Alles ist gelöscht.",

    whatItIs: `${NAMES.site} bietet jeden Tag zwei Worträtsel, ohne Konto und ohne Werbung.`,
    contact: "Kontakt:",
    privacy: {
      title: "Datenschutz",
      onlyHere:
        "Deine Spiele und Einstellungen bleiben in diesem Browser. Nichts, was du spielst, wird gesendet, außer du teilst es selbst.",
      noCookie: "Diese Seiten setzen kein Cookie und nutzen kein Tracking.",
      fileServer:
        "Wie bei jeder Website sieht der Anbieter dieser Seiten deine IP-Adresse und kann sie protokollieren.",
      stored: (server, setting) =>
        `Deine Spiele und Einstellungen liegen in diesem Browser. Solange „${setting}“ an ist, speichert auch ${server} deine Tagesrätsel mit Zügen und Zeiten unter einer zufälligen Kennung, bis sie gelöscht werden. Verbindest du ein Gerät oder erstellst einen Rettungslink, speichert der Server alle deine Spiele.`,
      shared:
        "In einer Gruppe oder einem Raum speichert der Server deinen Spitznamen und deine Ergebnisse, und die anderen dort sehen sie. Ein Raum wird nach einem Tag gelöscht, eine Gruppe nach 180 Tagen ohne Besuch. Wer die Seite betreibt, kann das Gespeicherte lesen.",
      cookie:
        "Liegen deine Spiele auf dem Server, holt ein Cookie sie zurück, falls dieser Browser sie verliert. Es gilt 400 Tage ab deinem letzten Besuch. Tracking gibt es nicht.",
      addresses:
        "Der Spielserver hält deine IP-Adresse höchstens einen Tag im Arbeitsspeicher, um Missbrauch zu begrenzen, und speichert sie nie dauerhaft. Ein Hoster kann ein eigenes Protokoll führen.",
      log: "Der Spielserver protokolliert, welche Seite wann abgerufen wurde, aber nicht, von wem.",
      noLog: "Der Spielserver protokolliert keine Abrufe.",
      mayLog: "Der Spielserver kann protokollieren, welche Seite wann abgerufen wurde, aber nicht, von wem.",
      erasing: (settings, action) =>
        `Um zu löschen, was auf dem Server liegt, wähle unter ${settings} „${action}“.`,
      askHost: "Oder wende dich an die Betreiber der Seite und nenne diese Kennung, die keinen Zugang gibt:",
      nothingStored: "Der Server speichert zu diesem Browser gerade nichts.",
      idOutOfReach: "Deine Kennung steht hier, sobald der Server erreichbar ist.",
    },
    credits: "Quellen",
    about: [
      "Die Seite läuft mit Wordgrid, freier Software unter der MIT-Lizenz.",
      "Jedes Wort aus einer großen Liste zählt, doch für ein Tagesrätsel brauchst du nur Wörter, die fast alle kennen. Die englischen Wörter stammen aus SCOWL von Kevin Atkinson, ihre Bedeutungen aus dem WordNet der Princeton University. Die Quellen jeder Sprache stehen unten in den Lizenzhinweisen.",
      "Die Seiten nutzen Preact, Valibot, uqr und Workbox, alle unter der MIT-Lizenz, und die Schriften Figtree und Fraunces unter der SIL Open Font License.",
    ],
    edition: (number, lexicon) => `Ausgabe ${number}, Wortliste ${lexicon}`,
    notices: "Lizenzhinweise zu Wörtern, Schriften und Bibliotheken",
    newVersion: "Eine neue Version ist da.",
    update: "Laden",
    levelChoice: `Stufe in ${NAMES.cheatle}`,
    anyLevel: "Egal",
  },

  documents: {
    friendsTitle: "Freunde",
    roomTitle: "Zusammen spielen",
    makeTitle: "Rätsel erstellen",
    homeDescription: `${NAMES.cheatle} und ${NAMES.griddle}: jeden Tag zwei neue Worträtsel.`,
    cheatleDescription: "Finde in zehn Minuten die fünf besten Wörter auf den Würfeln.",
    griddleDescription:
      "Wähle aus jeder Zeile einen Buchstaben und finde die Wörter mit dem häufigsten und dem seltensten Anfang.",
    friendsDescription:
      "Spiel mit und sieh, wie alle bei den zwei Worträtseln des Tages abschneiden. Ganz ohne Konto.",
    roomDescription: "Ein Brett, alle gleichzeitig: für die Klasse oder die Party. Ganz ohne Konto.",
    makeDescription: "Versteck deine eigenen Wörter in einem Buchstabenrätsel und verschick es.",
    needsScript: `${NAMES.site} braucht JavaScript.`,
    notFoundTitle: "Seite nicht gefunden",
    notFound: "Diese Seite gibt es nicht",
    playToday: "Zu den Rätseln von heute",
  },

  ownList: {
    unkept: (lacks) => `Mit der Wortliste dieser Seite fehlt dem Rätsel etwas: ${lacks.join("; ")}.`,
    promises: {
      "top-words": "fünf alltägliche Topwörter, die sich nicht ähneln",
      "word-length": "lange Topwörter",
      plenty: "reichlich geläufige Wörter",
      "every-tile": "ein geläufiges Wort für jedes Feld",
      variety: "Topwörter, die sich nicht ähneln",
      inflections: "wenige gebeugte Formen unter den Topwörtern",
      "word-count": "eine Wortzahl, die zur Größe passt",
      "idle-tiles": "ein Wort für fast jeden Buchstaben",
      goals: "alltägliche Wörter an beiden Enden",
      doubt: "Ziele, die an keinem zweifelhaften Wort hängen",
      luck: "die passende Zahl an Versuchen",
      ties: "klare Sieger an beiden Enden",
      spread: "ein Maximum deutlich über dem Minimum",
    },
  },

  explain: explainWith({
    "not-a-date": ({ text }) => `${quoted(text)} ist kein gültiges Datum der Form JJJJ-MM-TT`,
    "day-not-begun": ({ day }) => `der ${dated(day)} hat noch nirgends auf der Welt begonnen`,
    "day-too-early": ({ day, first }) => `der ${dated(day)} liegt vor dem ersten Rätsel vom ${dated(first)}`,
    "not-a-size": ({ text, least, most }) =>
      `${quoted(text)} ist keine ${NAMES.griddle}-Größe, möglich sind ${least} bis ${most}`,
    "not-a-level": ({ text }) => `${quoted(text)} ist keine Stufe, möglich sind 1 bis 5`,
    "board-empty": () => "das Brett ist leer",
    "board-too-long": ({ most }) => `das Brett hat mehr als ${most} Zeichen`,
    "not-a-letter": ({ letter, row }) =>
      `${quoted(letter)}${row ? ` in Zeile ${row}` : ""} ist kein Buchstabe dieses Spiels`,
    "row-count": ({ has, least, most }) => `das Brett hat ${rows(has)}, braucht aber ${least} bis ${most}`,
    "row-width": ({ has, least, most }) => `Zeile 1 hat ${tiles(has)}, braucht aber ${least} bis ${most}`,
    "uneven-row": ({ row, has, needs }) =>
      `Zeile ${row} hat ${tiles(has)} statt ${needs}: ${gap(has, needs)}`,
    "not-square": ({ has, needs }) =>
      `Zeile 1 hat ${tiles(has)}, ein Gitter mit ${needs} Zeilen braucht aber je ${needs}`,
    "tile-count": ({ has, side }) =>
      `das Brett hat ${tiles(has)}, ${side}×${side} braucht aber ${side * side}: ${gap(has, side * side)}`,
    "not-a-tile": ({ letters }) =>
      `auf dem Brett steht ${quoted(letters.toUpperCase())}, aber nur QU darf ein Feld mit zwei Buchstaben sein`,
    "not-its-size": ({ stated, has }) => `das Brett beginnt mit der Größe ${stated}, ist aber ${has} groß`,
    "too-many-paths": () => "auf diesem Brett gibt es zu viele Wege, um alle Wörter zu suchen",
    "no-word-of-size": ({ size }) =>
      `die Wortliste hat kein geläufiges Wort mit ${size} Buchstaben, darum gibt es kein ${NAMES.griddle} dieser Größe`,
    "no-puzzle": () => "die Wortliste hat zu wenige passende Wörter für dieses Rätsel",
    "link-damaged": () =>
      "der Link ist beschädigt oder unvollständig. Lass ihn dir noch einmal ganz schicken",
    "link-newer": () => `es stammt aus einem neueren ${NAMES.site}, diese Version braucht also ein Update`,
    "not-a-backup": () => `die Datei ist keine ${NAMES.site}-Sicherung`,
    "backup-too-large": ({ megabytes }) => `die Datei ist größer als ${megabytes} MB`,
    "backup-damaged": () => "die Datei ist beschädigt",
    "backup-newer": () =>
      `die Datei stammt aus einem neueren ${NAMES.site}, aktualisiere also zuerst diese Version`,
    "storage-full": () => "der Speicher dieses Browsers ist voll oder gesperrt",
  }),
};
