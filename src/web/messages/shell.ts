/** What any page may say before anything more has been fetched. */
import { part } from "./locale.ts";

export const shellText = part("shell", {
  siteName: "Wordgrid",
  home: "Wordgrid home",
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
  /** What a board that is no daily is called beside the game's name: dealt, typed in, or made from a player's words. */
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
  notALetter: (letter: string): string => `${letter} is not one of this game's letters. Try another keyboard`,
  withheld: "That word is not in this game",
  seeResult: "See result",
  keepGoing: "Keep going",
  resultIsFixed: "Your result will be fixed as it stands. You can still look for words afterwards.",

  cannotOpen: "That puzzle cannot be opened",
  notAnEdition: (text: string): string => `${text} is not an edition`,
  needsUpdate: "this puzzle is from a newer edition, so this copy of Wordgrid needs to be updated",
  boardGone: "this site no longer has the board that this link was made on",
  noSuchLanguage: (code: string): string => `this site has no puzzles in the language ${code}`,
  offline: "the puzzle could not be loaded: check your connection and try again",
  noWords: "this board has no words to find",
  backToGame: "Back to your game",
  playToday: "Play today's puzzle",
  allGames: "All games",

  newPuzzle: "A new puzzle is ready.",
  openToday: "Open today's",
  ownDaily:
    "This day's puzzle has changed since you began. Your game counts in your streak, but not in the standings.",
  openSitesDaily: "Play the new board",
  notCounted: (title: string, day: string): string =>
    `Your ${title} of ${day} was played on another board than this site has, so it is not in the standings. It stays in your history.`,
  newVersion: "A new version is ready.",
  update: "Update",
  storageFailed: "Storage is blocked or full. You can play, but new progress is not saved.",
  setAside: {
    damaged: "This game's save was damaged. It has been set aside, and the game starts afresh.",
    newer:
      "This game was saved by a newer Wordgrid, and that save has been set aside. Please update this copy.",
  },
});
