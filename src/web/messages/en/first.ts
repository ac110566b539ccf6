/** A game or the home page needs this English before it can be played. Its shape is the type of a translation. */

import type { CheatleResult } from "../../../cheatle/rules.ts";
import type { Goal, GriddleResult } from "../../../griddle/rules.ts";
import { countedIn, type Frozen, formatsIn } from "../formats.ts";
import { NAMES } from "../names.ts";

/** Griddle's lesson has three rows, with one value for each. */
export type ByRow<Value> = readonly [Value, Value, Value];

export const counted = countedIn("en");
const days = counted({ one: "# day", other: "# days" });
export const tries = counted({ one: "# try", other: "# tries" });
const points = counted({ one: "# point", other: "# points" });
const letters = counted({ one: "# letter", other: "# letters" });
const moreLetters = counted({ one: "# more letter", other: "# more letters" });
export const goals: Readonly<Record<Goal, string>> = { high: "highest", low: "lowest" };
export const wordsBegin = counted({ one: "# word begins", other: "# words begin" });

export const text = {
  ...formatsIn("en"),

  /** Any page may show these words. */
  shell: {
    siteName: NAMES.site,
    home: `${NAMES.site} home`,
    menu: "Menu",
    help: "Help",
    howToPlay: "How to play",
    newHere: "New here? See how it works",
    close: "Close",
    notices: "Notices",
    dismiss: "Dismiss",
    loading: "Loading…",
    notLoaded: "This part could not be loaded. Your game is saved.",
    reload: "Reload",
    /** A board that is no daily has one of these names beside the game's: it was dealt, typed in, or made from a player's words. */
    practice: "Practice",
    ownBoard: "Own board",
    madeBoard: "Player-made",
    puzzleNumber: (number: number): string => `#${number}`,

    board: "Board",
    tile: (name: string, row: number, column: number): string => `${name}, row ${row}, column ${column}`,
    yourWord: "Your word",
    yourWords: "Your words",
    enter: "Enter",
    clear: "Clear",
    notALetter: (letter: string): string =>
      `${letter} is not one of this game's letters. Try another keyboard`,
    withheld: "That word is not in this game",
    seeResult: "See result",
    keepGoing: "Keep going",
    resultIsFixed: "Your result will be fixed as it stands. You can still look for words afterwards.",

    cannotOpen: "That puzzle cannot be opened",
    notAnEdition: (text: string): string => `${text} is not an edition`,
    needsUpdate: `this puzzle is from a newer edition, so this copy of ${NAMES.site} needs to be updated`,
    boardGone: "this site no longer has the board that this link was made on",
    noSuchLanguage: (code: string): string => `this site has no puzzles in the language ${code}`,
    offline: "the puzzle could not be loaded: check your connection and try again",
    noWords: "this board has no words to find",
    backToGame: "Back to your game",
    playToday: "Play today's puzzle",
    allGames: "All games",

    newPuzzle: "A new puzzle is ready.",
    openToday: "Open today's",
    storageFailed: "Storage is blocked or full. You can play, but new progress is not saved.",
    setAside: {
      damaged: "This game's save was damaged. It has been set aside, and the game starts afresh.",
      newer: `This game was saved by a newer ${NAMES.site}, and that save has been set aside. Please update this copy.`,
    },
  },

  /** These words are for the home page, the menu, and what any view says of a game in brief. */
  places: {
    names: {
      home: "Today",
      friends: "Friends",
      room: "Play together",
      make: "Make a puzzle",
      practice: "Practice",
      archive: "Archive",
      statistics: "Statistics",
      ownBoard: "Type in a board",
      settings: "Settings",
      about: "About",
      language: "Language",
      menu: "Menu",
    },
    places: "Places",
    /** The language is named as the browser names it in the pages' language. */
    puzzlesIn: (language: string): string => `Puzzles in ${language}`,

    play: "Play",
    resume: "Resume",
    seeResult: "See result",
    newToday: "New today",
    inProgress: "In progress",
    notPlayed: "not played",
    /** A daily that was played in one of these ways keeps no streak. */
    marks: { late: "played late", begun: "no word found" },
    dayPlayed: (date: string, games: readonly string[]): string =>
      `${date}: ${games.join(" and ") || "not played"}`,
    streak: (length: number): string => `Streak: ${days(length)}`,
    newPuzzlesIn: (hours: number, minutes: number): string =>
      `New puzzles in ${hours > 0 ? `${hours} h ` : ""}${minutes} min`,

    days,
    stars: (earned: number, outOf: number): string => `${earned} of ${outOf} stars`,
    briefs: {
      cheatle: ({ score, maxScore, relaxed }: CheatleResult): string =>
        `${score} of ${maxScore}${relaxed ? ", relaxed" : ""}`,
      griddle: (result: GriddleResult): string => tries(result.tries),
    },
  },

  /** These words are for Cheatle in play, and are given a player's words in capitals. */
  cheatle: {
    points,
    words: counted({ one: "# word", other: "# words" }),
    hints: counted({ one: "# hint", other: "# hints" }),

    practiceBoard: "Practice board",
    ownBoard: "A player's own board",
    level: (level: number): string => `Level\u00a0${level}\u00a0of\u00a05`,
    theme: "Theme:",
    onTheme: (count: number): string => `${count} of the 5 words fit${count > 1 ? "" : "s"} this theme`,
    bonus: "Some top words score a bonus",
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
    slot: (place: number, word: string): string => `Top word ${place}: ${word}`,
    blanks: (length: number, known: string): string => letters(length) + (known && `, begins ${known}`),
    slotStates: { found: "found", later: "found after the end", missed: "not found", hintable: "use a hint" },
    hinted: "hinted",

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
    forHints: (word: string, hint: boolean): string =>
      `${word}${hint ? ". Hint earned!" : ", towards a hint"}`,
    topWord: (scored: string): string => `Top word! ${scored}`,
    rareWord: (scored: string): string => `Rare find! ${scored}`,
    lateTopWord: (word: string): string => `${word} is a top word, found after the end`,
    begins: (beginning: string): string => `That word begins ${beginning}`,
    nothingToUncover: "Nothing is left to uncover in that word",
    noHintsNow: "There are no hints after the end",
    earnAHint: (count: number): string => `Find words with ${moreLetters(count)} to earn a hint`,
  },

  /** These words are for Griddle in play, and are given a player's words in capitals. */
  griddle: {
    goals,
    size: "Size",
    daysSize: "The day's size",
    otherSizes: "Other sizes",
    hidden: counted({ one: "# word", other: "# words" }),
    par: (tries: number): string => `par\u00a0${tries}`,
    triesLeft: counted({ one: "# try left", other: "# tries left" }),
    giveUp: "Give up",
    giveUpNow: "Give up?",

    aimFor: (goal: Goal, score: number): string => `Aim for ${score} ${goals[goal]}`,
    goalStates: { found: "found", later: "found after the end" },
    aimTips: {
      high: "For the highest score, find a beginning that many words share.",
      low: "For the lowest score, find a beginning that few words share.",
    },
    alreadyHit: "You have found that one already.",

    opening: (high: number, low: number): string =>
      `Find a word that scores ${high} and one that scores ${low}. Start with any word: one letter from each row.`,
    parIs: (par: number): string => `Par is ${par} tries.`,
    scoring: "A word like COT scores all the words here that begin with C, CO and COT.",
    placeholder: "Pick or type a word",
    counts: "Counts",
    beginWith: (count: number, beginning: string): string => `${wordsBegin(count)} with ${beginning}`,
    tries: "Tries",
    tried: (word: string, score: number): string => `${word} scores ${score}`,
    tryStates: { star: "a star", later: "after the end", bonus: "a bonus word" },
    bonus: "bonus",

    allRowsFull: "Every row has its letter. Press Enter to try the word.",
    notInRow: (row: number, letter: string): string => `Row ${row} has no ${letter}.`,
    tooShort: "Too short: pick one letter from every row.",
    refusals: {
      "too-short": (word: string): string => `${word} is too short. No try used.`,
      "not-on-board": (word: string): string => `${word} is not on the grid. No try used.`,
      "not-a-word": (word: string): string => `${word} is not in the word list. No try used.`,
      "already-found": (word: string): string => `${word} is already found. No try used.`,
    },
    bonusWord: (word: string, count: number): string =>
      `Bonus! ${word} is a word, but not one of the ${count} counted. No try used.`,
    hit: (word: string, goal: Goal): string => `${word} has the ${goals[goal]} score. A star!`,
    hitAgain: (word: string, goal: Goal): string => `${word} ties for the ${goals[goal]} score.`,
    hitLate: (word: string, goal: Goal): string =>
      `${word} has the ${goals[goal]} score, found after the end.`,
    missed: (word: string, goal: Goal, gap: number): string =>
      `${word} is ${gap} ${goal === "high" ? "below" : "above"} the ${goals[goal]}.`,
    /** A first visit begins with the lesson, so its words come with the page. */
    lesson: {
      title: "Warm-up",
      skip: "Skip",
      first: (count: number, word: string): string =>
        `This tiny grid hides ${count} words. Tap one letter in each row to spell ${word}, then press Enter.`,
      scored: ([a, ab, abc]: ByRow<string>, [x, y, z]: ByRow<number>): string =>
        `${wordsBegin(x)} with ${a}, ${y} with ${ab} and ${z} with ${abc}. So it scores ${x + y + z}.`,
      high: (score: number, letter: string): string =>
        `Now find the highest score, ${score}. Most words begin with ${letter}, so try another ${letter} word.`,
      low: (score: number): string =>
        `Now find the lowest score, ${score}: the word that begins like no other.`,
      done: "Both stars! In every grid, follow big counts to the highest word, and small counts to the lowest.",
    },
  },
};

export type FirstText = Frozen<typeof text>;
