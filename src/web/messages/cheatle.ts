/** Cheatle in play. Words are given in capitals. */
import { counted, part } from "./locale.ts";

const points = counted({ one: "# point", other: "# points" });
const letters = counted({ one: "# letter", other: "# letters" });
const moreLetters = counted({ one: "# more letter", other: "# more letters" });

export const cheatleText = part("cheatle", {
  points,
  words: counted({ one: "# word", other: "# words" }),
  hints: counted({ one: "# hint", other: "# hints" }),

  practiceBoard: "Practice board",
  ownBoard: "A player's own board",
  level: (level: number): string => `Level\u00a0${level}\u00a0of\u00a05`,
  levelChoice: "Cheatle's level",
  anyLevel: "Any",
  theme: "Theme:",
  onTheme: (count: number): string => `The theme of ${count} top words`,
  themeWord: "on the theme",
  findBest: "Find the five best words",
  findFew: "Find the best words",
  tied: (count: number, value: number, needed: number): string =>
    `${count} top words tie at ${points(value)}. You need any ${needed} of them.`,
  paused: "Paused",
  play: "Play",
  resume: "Resume",
  relaxedChoice: "Relaxed: no time limit",
  notInGroups: "A relaxed game is not counted in your groups",

  pause: "Pause",
  timeLeft: "Time left",
  timePlayed: "Time played",
  relaxed: "relaxed",
  timeIsUp: "Time is up!",
  minutesLeft: counted({ one: "# minute left", other: "# minutes left" }),

  topWords: "Top words",
  slot: (place: number, word: string, value: number): string =>
    `Top word ${place}: ${word}, ${points(value)}`,
  blanks: (length: number, known: string): string => letters(length) + (known && `, begins ${known}`),
  slotStates: { found: "found", later: "found after the end", missed: "not found", hintable: "use a hint" },
  die: (face: string, value: number, hinted: boolean): string =>
    `${face}, ${points(value)}${hinted ? ", hinted" : ""}`,

  placeholder: "Drag, tap or type",
  rotate: "Rotate the board",
  undo: "Undo",
  nextHint: "Letters towards the next hint",
  justForFun: "Just for fun now",
  score: "Score",
  outOf: (maximum: number): string => `of ${maximum}`,
  foundLater: (count: number): string => `${count} after the end`,
  bestFive: "Your five best words make your score",
  finish: "Finish",
  finishNow: "Finish now?",

  makeAWord: "Make a word first",
  mustTouch: "Tiles must touch",
  refusals: {
    "too-short": (word: string): string => `${word} is too short: words have 3 letters or more`,
    "not-on-board": (word: string): string => `${word} is not on the board`,
    "not-a-word": (word: string): string => `${word} is not in the word list`,
    "already-found": (word: string): string => `${word} is already found`,
  },
  tileTwice: (word: string): string => `${word}: use each tile once`,
  tooLate: (word: string): string => `${word} came too late`,
  scored: (word: string, value: number, hint: boolean): string =>
    `${word}, ${points(value)}${hint ? ". Hint earned!" : ""}`,
  forHints: (word: string, hint: boolean): string => `${word}${hint ? ". Hint earned!" : ", towards a hint"}`,
  topWord: (scored: string): string => `Top word! ${scored}`,
  rareWord: (scored: string): string => `Rare find! ${scored}`,
  lateTopWord: (word: string): string => `${word} is a top word, found after the end`,
  begins: (beginning: string): string => `That word begins ${beginning}`,
  nothingToUncover: "Nothing is left to uncover in that word",
  noHintsNow: "There are no hints after the end",
  earnAHint: (count: number): string => `Find words with ${moreLetters(count)} to earn a hint`,
});
