/** The how-to-plays. Their words come from examples.ts, in capitals, and may be of another language than these. */
import { part } from "./locale.ts";

/** One value for each of the three rows of Griddle's lesson. */
export type ByRow<Value> = readonly [Value, Value, Value];

export const lessonText = part("lessons", {
  step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  next: "Next",
  done: "Got it",
  allRules: "All the rules",
  otherLetters: (letters: string): string =>
    `Type accents or leave them out, as you like. For ${letters}, type the plain letter or press the tile.`,

  cheatle: {
    link: (word: string): string =>
      `Link three or more touching tiles to make a word, diagonals too. Drag, tap or type ${word}.`,
    score: (word: string): string =>
      `A word scores the sum of its tiles, but only your best five count. The slots hide the five best on the board. Try ${word}.`,
    hint: "Other words help too: every 20 letters earn a hint. We played three more for you, so press a slot to use yours.",
    rules: [
      "You have ten minutes. A word is three letters or more, along tiles that touch, with each tile used once. QU is one tile.",
      "A word scores the sum of its tiles. Only your best five words count.",
      "The board's five best are its top words, and each earns a star. Find them all to win.",
      "Every 20 letters that you find earn a hint, which uncovers the next tile of a top word. Hints cost no points.",
      "Each star lifts your rank: Warming up, Speller, Sharp eye, Wordsmith, Mastermind and Perfect.",
    ],
  },

  griddle: {
    pick: ([a, b, c]: ByRow<string>): string =>
      `Pick one letter from each row to spell a word. Tap ${a}, ${b} and ${c}, then Enter.`,
    /** The first count is always more than one. */
    crowded: ([a, ab, abc]: ByRow<string>, counts: ByRow<number>, score: number, next: string): string =>
      `${counts[0]} words begin with ${a}, ${counts[1]} with ${ab} and ${counts[2]} with ${abc}, so it scores ${score}. A crowded beginning scores high. Now try ${next}.`,
    lonely:
      "A lonely beginning scores low. In the game the words are hidden: use the counts to find the highest and the lowest before your tries run out.",
    rules: [
      "Spell a word by picking one letter from each row, top to bottom.",
      "Each letter scores the number of the grid's common words that begin the same way up to it.",
      "One star is for a word with the highest score, and one for the lowest. Par is the tries that careful reasoning usually takes, and you have a few more.",
      "Each try leaves its counts on the grid. A dark count follows from the letters picked above it. A pale one is on another branch.",
      "A letter with a cross cannot lead to the goal that you are aiming for, going by the counts so far and the letters picked above it. Press it for the reason, or press the other goal to aim for that. Settings can turn these marks off.",
      "A real word that is not among the counted ones is a bonus. Like a word that is refused, it uses no try.",
    ],
    wordsAre: "This grid's words:",
  },
});
