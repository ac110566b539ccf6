import type { Translation } from "../../../web/messages/catalogue.ts";
import { counted, listed, points, stars, tries } from "./grammar.ts";

const days = counted({ one: "# Tag", other: "# Tage" });

export default {
  names: {
    home: "Heute",
    friends: "Freunde",
    room: "Zusammen spielen",
    make: "Rätsel erstellen",
    practice: "Training",
    archive: "Archiv",
    statistics: "Statistik",
    ownBoard: "Eigenes Brett",
    settings: "Einstellungen",
    about: "Info",
    language: "Sprache",
    menu: "Menü",
  },
  places: "Bereiche",
  puzzlesIn: (language) => `Rätsel auf ${language}`,

  dateLine: (date, number) => `${date} · Nr. ${number}`,
  emblems: { cheatle: "SPATIERNL", griddle: "HTSÜUORNM" },
  pitches: {
    cheatle: "Finde in zehn Minuten die fünf besten Wörter.",
    griddle: "Finde den häufigsten und den seltensten Wortanfang.",
  },
  play: "Spielen",
  resume: "Weiter",
  seeResult: "Ergebnis",
  newToday: "Heute neu",
  inProgress: "Angefangen",
  notPlayed: "nicht gespielt",
  finishYesterday: "Gestriges beenden",
  backToRoom: "Zurück zum Raum",
  lastWeek: "Deine letzten sieben Tage",
  dayPlayed: (date, games) => `${date}: ${listed(games) || "nicht gespielt"}`,
  streak: (length) => `Serie: ${days(length)}`,
  firstStreak: "Ein Wort startet deine Serie",
  nextStreak: "Hallo! Zeit für eine neue Serie",
  newPuzzlesIn: (hours, minutes) => `Neue Rätsel in ${hours > 0 ? `${hours} Std. ` : ""}${minutes} Min.`,

  days,
  tries,
  stars: (earned, outOf) => `${earned} von ${outOf} ${outOf === 1 ? "Stern" : "Sternen"}`,
  briefs: {
    cheatle: ({ score, maxScore, relaxed }) => `${score} von ${maxScore}${relaxed ? ", entspannt" : ""}`,
    griddle: (result) => tries(result.tries),
  },

  starsBar: stars,
  wonBar: (used) => `Sieg im ${used}.`,
  scoreBar: (least, most) => (least === most ? points(most) : `${least}–${most} Punkte`),
  you: "du",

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
} satisfies Translation<"places">;
