/** The home page, the menu, and what any view says of a game in brief. */
import type { CheatleResult } from "../../cheatle/rules.ts";
import type { GriddleResult } from "../../griddle/rules.ts";
import { counted, part } from "./locale.ts";

const days = counted({ one: "# day", other: "# days" });
const tries = counted({ one: "# try", other: "# tries" });

export const placeText = part("places", {
  names: {
    home: "Today",
    friends: "Friends",
    room: "Play together",
    make: "Make a puzzle",
    practice: "Practice",
    archive: "Archive",
    statistics: "Statistics",
    ownBoard: "Your own board",
    settings: "Settings",
    about: "About",
    language: "Language",
    menu: "Menu",
  },
  places: "Places",
  /** The language is named as the browser names it in the pages' language. */
  puzzlesIn: (language: string): string => `Puzzles in ${language}`,

  dateLine: (date: string, number: number): string => `${date} · No. ${number}`,
  /** The letters of the home page's two small boards, on which `home/emblem.tsx` draws words. */
  emblems: { cheatle: "FITANDELS", griddle: "BLSAEOWTN" },
  pitches: {
    cheatle: "Find the five best words on the dice in ten minutes.",
    griddle: "Spell the word with the most popular beginning, and the least.",
  },
  play: "Play",
  resume: "Resume",
  seeResult: "See result",
  newToday: "New today",
  inProgress: "In progress",
  notPlayed: "not played",
  finishYesterday: "Finish yesterday's",
  backToRoom: "Back to room",
  lastWeek: "Your last seven days",
  dayPlayed: (date: string, games: readonly string[]): string =>
    `${date}: ${games.join(" and ") || "not played"}`,
  streak: (length: number): string => `Streak: ${days(length)}`,
  firstStreak: "Find a word to start a streak",
  nextStreak: "Welcome back! Start a new streak",
  newPuzzlesIn: (hours: number, minutes: number): string =>
    `New puzzles in ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

  days,
  tries,
  stars: (earned: number, outOf: number): string => `${earned} of ${outOf} stars`,
  briefs: {
    cheatle: ({ score, maxScore, relaxed }: CheatleResult): string =>
      `${score} of ${maxScore}${relaxed ? ", relaxed" : ""}`,
    griddle: (result: GriddleResult): string => tries(result.tries),
  },

  starsBar: counted({ one: "# star", other: "# stars" }),
  wonBar: (used: number): string => `Won in ${used}`,
  scoreBar: (least: number, most: number): string =>
    least === most ? `${most} points` : `${least}–${most} points`,
  you: "you",

  unkept: (lacks: readonly string[]): string =>
    `With this site's words, the puzzle lacks: ${lacks.join("; ")}.`,
  promises: {
    "top-words": "five everyday top words that are not alike",
    "word-length": "long top words",
    plenty: "plenty of familiar words",
    "every-tile": "a familiar word for every tile",
    variety: "top words that are not alike",
    inflections: "few inflections among the top words",
    "word-count": "a number of words that suits its size",
    "idle-tiles": "a word for nearly every letter",
    goals: "everyday words at both ends",
    doubt: "goals that no doubtful word would move",
    luck: "the right number of tries",
    ties: "clear winners at either end",
    spread: "a highest score well above the lowest",
  },
});
