/**
 * The German messages say "du", and keep to these terms: Brett (board), Gitter (grid), Feld (tile),
 * Topwort, Tipp (hint), Versuch (try), Zahl (count), Maximum and Minimum (the goals), geläufig (common), Serie (streak),
 * Tagesrätsel (daily), Training (practice), Rangliste (standings), Duell (challenge), Rettungslink (recovery link).
 */

import type { FirstText } from "../en/first.ts";
import { countedIn, formatsIn } from "../formats.ts";
import { NAMES } from "../names.ts";

export const counted = countedIn("de");
export const points = counted({ one: "# Punkt", other: "# Punkte" });
export const letters = counted({ one: "# Buchstabe", other: "# Buchstaben" });
export const words = counted({ one: "# Wort", other: "# Wörter" });
export const hints = counted({ one: "# Tipp", other: "# Tipps" });
export const stars = counted({ one: "# Stern", other: "# Sterne" });
export const tries = counted({ one: "# Versuch", other: "# Versuche" });
export const wordsBegin = counted({ one: "# Wort beginnt", other: "# Wörter beginnen" });
/** Both are neuter, so one article serves either. */
export const goals = { high: "Maximum", low: "Minimum" } as const;
export const listed = (items: readonly string[]): string => new Intl.ListFormat("de").format(items);
const days = counted({ one: "# Tag", other: "# Tage" });

export const text: FirstText = {
  ...formatsIn("de"),

  shell: {
    siteName: NAMES.site,
    home: `${NAMES.site}-Startseite`,
    menu: "Menü",
    help: "Hilfe",
    howToPlay: "So geht’s",
    newHere: "Neu hier? So geht’s",
    close: "Schließen",
    notices: "Hinweise",
    dismiss: "Ausblenden",
    loading: "Lädt …",
    notLoaded: "Dieser Teil ließ sich nicht laden. Dein Spiel ist gespeichert.",
    reload: "Neu laden",
    practice: "Training",
    ownBoard: "Eigenes Brett",
    madeBoard: "Unikat",
    puzzleNumber: (number) => `#${number}`,

    board: "Brett",
    tile: (name, row, column) => `${name}, Zeile ${row}, Spalte ${column}`,
    yourWord: "Dein Wort",
    yourWords: "Deine Wörter",
    enter: "Prüfen",
    clear: "Löschen",
    notALetter: (letter) => `${letter} gibt es in diesem Spiel nicht. Wechsle die Tastatur`,
    withheld: "Dieses Wort gibt es im Spiel nicht",
    seeResult: "Zum Ergebnis",
    keepGoing: "Weiterspielen",
    resultIsFixed: "Dein Ergebnis steht dann fest. Weitersuchen kannst du danach trotzdem.",

    cannotOpen: "Dieses Rätsel lässt sich nicht öffnen",
    notAnEdition: (text) => `${text} ist keine gültige Ausgabe`,
    needsUpdate: `dieses Rätsel stammt aus einer neueren Ausgabe, ${NAMES.site} braucht hier also ein Update`,
    boardGone: "diese Seite hat das Brett nicht mehr, für das dieser Link erstellt wurde",
    noSuchLanguage: (code) => `hier gibt es keine Rätsel in der Sprache ${code}`,
    offline: "das Rätsel ließ sich nicht laden. Prüf deine Verbindung und versuch es noch einmal",
    noWords: "auf diesem Brett gibt es keine Wörter",
    backToGame: "Zurück zum Spiel",
    playToday: "Zum Tagesrätsel",
    allGames: "Alle Spiele",

    newPuzzle: "Ein neues Rätsel ist da.",
    openToday: "Öffnen",
    storageFailed:
      "Der Speicher ist voll oder gesperrt. Du kannst spielen, aber nichts Neues wird gespeichert.",
    setAside: {
      damaged: "Der Spielstand war beschädigt. Er wurde beiseitegelegt, und das Spiel beginnt von vorn.",
      newer: `Der Spielstand stammt aus einem neueren ${NAMES.site} und wurde beiseitegelegt. Bitte aktualisiere diese Version.`,
    },
  },

  places: {
    names: {
      home: "Heute",
      friends: "Freunde",
      room: "Zusammen spielen",
      make: "Rätsel erstellen",
      practice: "Training",
      archive: "Archiv",
      statistics: "Statistik",
      ownBoard: "Brett eintippen",
      settings: "Einstellungen",
      about: "Info",
      language: "Sprache",
      menu: "Menü",
    },
    places: "Bereiche",
    puzzlesIn: (language) => `Rätsel auf ${language}`,

    play: "Spielen",
    resume: "Weiter",
    seeResult: "Ergebnis",
    newToday: "Heute neu",
    inProgress: "Angefangen",
    notPlayed: "nicht gespielt",
    marks: { late: "nachgeholt", begun: "kein Wort gefunden" },
    dayPlayed: (date, games) => `${date}: ${listed(games) || "nicht gespielt"}`,
    streak: (length) => `Serie: ${days(length)}`,
    newPuzzlesIn: (hours, minutes) => `Neue Rätsel in ${hours > 0 ? `${hours} Std. ` : ""}${minutes} Min.`,

    days,
    stars: (earned, outOf) => `${earned} von ${outOf} ${outOf === 1 ? "Stern" : "Sternen"}`,
    briefs: {
      cheatle: ({ score, maxScore, relaxed }) => `${score} von ${maxScore}${relaxed ? ", entspannt" : ""}`,
      griddle: (result) => tries(result.tries),
    },
  },

  cheatle: {
    points,
    words,
    hints,

    practiceBoard: "Training",
    ownBoard: "Ein eigenes Brett",
    level: (level) => `Stufe\u00a0${level}\u00a0von\u00a05`,
    theme: "Thema:",
    onTheme: (count) => `${count} der 5 Wörter pass${count > 1 ? "en" : "t"} zum Thema`,
    bonus: "Manche geben Bonuspunkte",
    themeWord: "passt zum Thema",
    findBest: "Finde die fünf besten Wörter",
    findFew: "Finde die besten Wörter",
    tied: (count, value, needed) =>
      `${count} Topwörter bringen je ${points(value)}. ${needed === 1 ? "Eins davon genügt" : `${needed} davon genügen`}.`,
    paused: "Pause",
    play: "Spielen",
    resume: "Weiter",
    relaxedChoice: "Entspannt: ohne Zeitlimit",
    notInGroups: "Ein Spiel ohne Zeitlimit zählt nicht in deinen Gruppen",

    pause: "Pause",
    timeLeft: "Restzeit",
    timePlayed: "Spielzeit",
    relaxed: "entspannt",
    timeIsUp: "Die Zeit ist um!",
    minutesLeft: counted({ one: "Noch # Minute", other: "Noch # Minuten" }),

    topWords: "Topwörter",
    slot: (place, word) => `Topwort ${place}: ${word}`,
    blanks: (length, known) => letters(length) + (known && `, beginnt mit ${known}`),
    slotStates: {
      found: "gefunden",
      later: "nach Spielende gefunden",
      missed: "nicht gefunden",
      hintable: "Tipp einlösen",
    },
    hinted: "per Tipp aufgedeckt",

    placeholder: "Wischen oder eingeben",
    rotate: "Brett drehen",
    undo: "Rückgängig",
    nextHint: "Gesammelte Buchstaben für den nächsten Tipp",
    justForFun: "Nur noch zum Spaß",
    score: "Punkte",
    outOf: (maximum) => `von ${maximum}`,
    foundLater: (count) => `${count} nach Spielende`,
    bestFive: "Deine fünf besten Wörter zählen",
    finish: "Beenden",
    finishNow: "Jetzt beenden?",

    makeAWord: "Bilde zuerst ein Wort",
    mustTouch: "Die Felder müssen sich berühren",
    refusals: {
      "too-short": (word) => `${word} ist zu kurz: mindestens 3 Buchstaben`,
      "not-on-board": (word) => `${word} liegt nicht auf dem Brett`,
      "not-a-word": (word) => `${word} steht nicht in der Wortliste`,
      "already-found": (word) => `${word} hast du schon`,
    },
    tileTwice: (word) => `${word}: jedes Feld nur einmal`,
    tooLate: (word) => `${word} kam zu spät`,
    scored: (word, value, hint) => `${word}, ${points(value)}${hint ? ". Tipp verdient!" : ""}`,
    forHints: (word, hint) => `${word}${hint ? ". Tipp verdient!" : " zählt für einen Tipp"}`,
    topWord: (scored) => `Topwort! ${scored}`,
    rareWord: (scored) => `Rarität! ${scored}`,
    lateTopWord: (word) => `${word} ist ein Topwort, nach Spielende gefunden`,
    begins: (beginning) => `Das Wort beginnt mit ${beginning}`,
    nothingToUncover: "Dieses Wort ist schon ganz aufgedeckt",
    noHintsNow: "Nach Spielende gibt es keine Tipps",
    earnAHint: (count) => `Finde Wörter: noch ${letters(count)} bis zum Tipp`,
  },

  griddle: {
    goals,
    size: "Größe",
    daysSize: "Größe des Tages",
    otherSizes: "Andere Größen",
    hidden: words,
    par: (tries) => `Par\u00a0${tries}`,
    triesLeft: counted({ one: "Noch # Versuch", other: "Noch # Versuche" }),
    giveUp: "Aufgeben",
    giveUpNow: "Aufgeben?",

    aimFor: (goal, score) => `Auf das ${goals[goal]} zielen: ${score}`,
    goalStates: { found: "gefunden", later: "nach Spielende gefunden" },
    aimTips: {
      high: "Fürs Maximum brauchst du einen Anfang, den viele Wörter teilen.",
      low: "Fürs Minimum brauchst du einen Anfang, den wenige Wörter teilen.",
    },
    alreadyHit: "Das hast du schon gefunden.",

    opening: (high, low) =>
      `Finde ein Wort mit ${high} Punkten und eins mit ${low}. Beginne mit irgendeinem: ein Buchstabe pro Zeile.`,
    parIs: (par) => `Par sind ${par} Versuche.`,
    scoring: "Für HOF zählen die Wörter hier, die mit H, mit HO und mit HOF beginnen.",
    placeholder: "Wählen oder tippen",
    counts: "Zahlen",
    beginWith: (count, beginning) => `${wordsBegin(count)} mit ${beginning}`,
    tries: "Versuche",
    tried: (word, score) => `${word} bringt ${points(score)}`,
    tryStates: { star: "ein Stern", later: "nach Spielende", bonus: "ein Bonuswort" },
    bonus: "Bonus",

    allRowsFull: "Jede Zeile hat ihren Buchstaben. Drück auf „Prüfen“.",
    notInRow: (row, letter) => `In Zeile ${row} gibt es kein ${letter}.`,
    tooShort: "Zu kurz: Wähle aus jeder Zeile einen Buchstaben.",
    refusals: {
      "too-short": (word) => `${word} ist zu kurz. Kostet keinen Versuch.`,
      "not-on-board": (word) => `${word} liegt nicht im Gitter. Kostet keinen Versuch.`,
      "not-a-word": (word) => `${word} steht nicht in der Wortliste. Kostet keinen Versuch.`,
      "already-found": (word) => `${word} hast du schon. Kostet keinen Versuch.`,
    },
    bonusWord: (word, count) =>
      `Bonus! ${word} ist ein Wort, aber keins der ${count} gezählten. Kostet keinen Versuch.`,
    hit: (word, goal) => `${word} trifft das ${goals[goal]}. Ein Stern!`,
    hitAgain: (word, goal) => `Auch ${word} trifft das ${goals[goal]}.`,
    hitLate: (word, goal) => `${word} trifft das ${goals[goal]}, nach Spielende gefunden.`,
    missed: (word, goal, gap) =>
      `${word} liegt ${gap} ${goal === "high" ? "unter" : "über"} dem ${goals[goal]}.`,
    lesson: {
      title: "Aufwärmen",
      skip: "Überspringen",
      first: (count, word) =>
        `Hier stecken ${count} Wörter. Tippe in jeder Zeile einen Buchstaben für ${word}, dann auf „Prüfen“.`,
      scored: ([a, ab, abc], [x, y, z]) =>
        `${wordsBegin(x)} mit ${a}, ${y} mit ${ab} und ${z} mit ${abc}. Das macht ${x + y + z} Punkte.`,
      high: (score, letter) =>
        `Finde jetzt das Maximum, ${score}. Die meisten beginnen mit ${letter}, also probier noch eins mit ${letter}.`,
      low: (score) => `Finde jetzt das Minimum, ${score}: das Wort, das wie kein anderes beginnt.`,
      done: "Beide Sterne! Große Zahlen führen immer zum Maximum, kleine zum Minimum.",
    },
  },
};
