/** Making a puzzle from one's own words, and its printed sheets. */
import { counted, part } from "./locale.ts";

const words = counted({ one: "# word", other: "# words" });

export const makeText = part("make", {
  lead: "Turn names, spelling words or private jokes into a Cheatle, and send it as a link.",
  words: "Your words",
  wordsNote: (most: number): string =>
    `Up to ${most}, a line each or with commas. A clue may follow a colon.`,
  exampleWords: "Margaret\nBirthday\nCake",
  title: "Title",
  exampleTitle: "Margaret turns 80",
  message: "Message for the end",
  exampleMessage: "Shown when every word is found",
  tooMuchText: (most: number): string => `Only the first ${most} characters are used.`,
  clues: "Add clues",
  clueFor: (word: string): string => `Clue for ${word}`,
  clock: "Minutes for each board",
  noClock: "No limit",

  leftOut: "Left out:",
  /** Each is given the word as it was typed. */
  problems: {
    "too-short": (typed: string): string => `“${typed}” is too short. A word needs 3 letters.`,
    "too-long": (typed: string): string => `“${typed}” is too long. A word may have 16 letters.`,
    "lone-q": (typed: string): string => `“${typed}” has a Q with no U after it, and the tile is QU.`,
    digit: (typed: string): string => `“${typed}” has a digit. Spell the number out.`,
    "not-a-letter": (typed: string, character: string): string =>
      `“${typed}” has ${character}, which is on no tile.`,
    heading: (typed: string): string =>
      `“${typed}” looks like a heading. If it is a word, put it among the others.`,
    "same-tiles": (typed: string): string => `“${typed}” has the same tiles as an earlier word.`,
    "too-many": (typed: string): string => `“${typed}” is past the limit of 30 words.`,
  },
  moreProblems: (count: number): string => `And ${count} more.`,

  preview: "Your puzzle",
  empty: "Your board will appear here as you type.",
  searching: "Looking for a board…",
  summary: (count: number, boards: number): string =>
    boards === 1 ? `${words(count)} on one board` : `${words(count)} on ${boards} boards, played in turn`,
  boards: "Boards",
  boardNumber: (number: number): string => `Board ${number}`,
  pressAWord: "Press a word to see its path.",
  another: "Another layout",
  tryAgain: "Try again",

  send: "Send it",
  link: "Link to your puzzle",
  linkNote:
    "The link holds the whole puzzle, and nothing is stored on a server. If you change anything, send the new link.",
  invitation: (title: string): string =>
    title ? `I made you a word puzzle: ${title}` : "I made you a word puzzle.",
  noAddress:
    "This copy of Wordgrid has no public address, so a link opens only here. You can still play the puzzle, or print it.",
  play: "Try it",
  qrCode: "QR code",
  tooLongForQr: "This puzzle is too long for a QR code. Shorten its message or clues, or send the link.",
  print: "Print",
  room: "Play it in a room",
  startOver: "Start over",
  startOverNow: "Start over?",
  startOverNote:
    "Your words, clues, title and message will be cleared. Links that you have sent keep working.",
  keep: "Keep them",

  untitled: "A word puzzle",
  sheetRules:
    "Find each word by joining tiles that touch, across, down or diagonally. Use a tile only once in a word.",
  sheetName: "Name",
  answers: (title: string): string => `${title}: answers`,
});
