/** Practice, the archive, statistics, own boards, settings and about. */
import type { Restored } from "../../saves/backup.ts";
import { counted, part } from "./locale.ts";

const games = counted({ one: "# game", other: "# games" });

export const panelText = part("panels", {
  game: "Game",
  size: "Size",
  allSizes: "All",

  newBoard: (title: string): string => `New ${title}`,
  recent: "Recent boards",
  noRecent: "Practice games and your own boards will be listed here.",

  month: "Month",
  earlierMonth: "Earlier month",
  laterMonth: "Later month",
  dayStatus: (date: string, number: number, status: string): string => `${date}, puzzle ${number}: ${status}`,

  played: "Played",
  won: "Won",
  streak: "Streak",
  bestStreak: "Best streak",
  bestTime: "Best time",
  bestWord: (value?: number): string => (value ? `Best word, ${value} points` : "Best word"),
  wordsFound: "Words found",
  fewestTries: "Fewest tries",
  starsEarned: "Stars from finished games",
  none: "–",
  unfinished: (count: number): string => `${games(count)} not finished.`,
  relaxedGames: (count: number): string => `${games(count)} played relaxed.`,
  streakRule: "A streak grows each day that you find a word in that day's puzzle.",
  milestones: "Streak milestones",
  milestone: (days: string, reached: boolean): string => `${days}, ${reached ? "reached" : "still to come"}`,
  trend: "Your trend",
  trendOf: (count: number, average: string): string => `Your last ${games(count)} averaged ${average} stars.`,
  trendAgainst: (average: string): string => `The ones before averaged ${average}.`,
  noTrend: "Finish a few dailies to see it.",
  daysPlayed: "Days played",
  results: "Your daily results",

  typeRows: {
    cheatle: "Type its rows: 3 to 5 rows of 3 to 5 letters. Q stands for the QU tile.",
    griddle: "Type its rows: a square, from 3×3 to 7×7.",
  },
  exampleBoards: { cheatle: "For example: cats qite beef rnod", griddle: "For example: cbd aoe trn" },
  readAs: (tiles: string): string => `Read as ${tiles}`,
  wordsOnBoard: counted({ one: "It has # word.", other: "It has # words." }),
  noWordsOnBoard: "This board has no words to find. Try changing a few letters.",
  shareBoard: "Share it",
  boardInvitation: (title: string): string => `Try my ${title} board:`,
  seeSolved: "See it solved",
  playIt: "Play it",

  puzzleLanguage: "Puzzles",
  pageLanguage: "Menus and messages",
  languagesApart: "Each language has its own puzzles, streaks and statistics. Switching loses nothing.",
  useLanguages: "Switch",
  modelMade: "The translations were made by a language model, and no native speaker has read them.",

  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  highContrast: "High contrast",
  sound: "Sound",
  soundNote: "Quiet notes when you find a word.",
  relaxed: "Relaxed clock",
  relaxedNote: "New Cheatle games have no time limit.",
  relaxedOnline: "They stay out of the standings and of groups' tables.",
  marks: "Mark what is ruled out",
  marksNote: "In Griddle, from the counts that your tries have shown.",
  posting: "Send my results to the standings",
  postingNote: "Only the moves of finished dailies, under a random id. Your groups' tables need them too.",
  yourGames: "Your games",
  keptHere: "They are kept in this browser only.",
  restoringAdds: "Restoring adds a backup's games. Where both have the same one, the better stays.",
  backUp: "Back up",
  restore: "Restore",
  restored: ({ added, updated, alreadyHere, leftOut }: Restored): string =>
    [
      `Restored ${games(added)}`,
      updated > 0 && `updated ${updated}`,
      alreadyHere > 0 && `${alreadyHere} already here`,
      leftOut > 0 && `no room for ${leftOut} from practice`,
    ]
      .filter(Boolean)
      .join("; ")
      .concat("."),
  notRestored: (file: string, cause: string): string =>
    `${file} was not restored: ${cause}. Nothing has changed.`,
  unreadable: "it could not be read",
  eraseAll: "Erase all",
  eraseQuestion: "Erase everything?",
  eraseWarning:
    "All games, streaks and settings in this browser will be gone. Only a backup can bring the games back.",
  erase: "Erase everything",
  cancel: "Cancel",
  erased: "Everything is erased.",

  about: [
    "Wordgrid is two word games a day, with no account and no advertising. It is free software under the MIT licence.",
    "Any word from a large list counts, but a daily puzzle only ever needs words that most people know. The English words come from SCOWL by Kevin Atkinson, and their meanings from Princeton University's WordNet. The notices below credit each language's sources.",
    "The pages use Preact, Valibot, uqr and Workbox, all under the MIT licence, and are set in Figtree and Fraunces, under the SIL Open Font License.",
  ],
  edition: (number: number, lexicon: string): string => `Edition ${number}, word list ${lexicon}`,
  notices: "Notices for the words and the type",
});
