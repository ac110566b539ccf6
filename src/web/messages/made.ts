/** Playing a puzzle that a player made. */
import { counted, part } from "./locale.ts";

export const madeText = part("made", {
  byAPlayer: "A player made this puzzle",
  boardOf: (number: number, count: number): string => `Board ${number} of ${count}`,
  find: counted({ one: "Find the hidden word", other: "Find the # hidden words" }),
  hintsNote: "Any other word earns hints.",
  wordsFound: (found: number, outOf: number): string => `${found} of ${outOf} words found.`,
  allFound: "You found them all!",
  boardDone: "Board complete!",
  notYet: "Some are still hidden",
  messageWaits: "Find every word to read the maker's message.",
  messageNeedsReplay: "Play again and find every word to read the maker's message.",
  messageOnOtherBoard: "The maker's message shows once every board is complete.",
  againWarning: "The maker's message stays hidden until you have found every word again.",
  keepResult: "Keep my result",
  nextBoard: "Next board",
  backToBoard: (number: number): string => `Back to board ${number}`,
  moreToFind: (count: number): string => `${count} more`,
  makeYourOwn: "Make your own",
  noSuchBoard: "its link names a board that the puzzle does not have",
});
