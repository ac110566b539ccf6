/** The how-to-plays. A test checks each board's words against the solver, so what a lesson says is true. */
import { part } from "./locale.ts";

export const lessonText = part("lessons", {
  step: (step: number, steps: number): string => `Step ${step} of ${steps}`,
  next: "Next",
  done: "Got it",

  cheatle: {
    board: "cat/igr/nnb",
    words:
      "bracing tracing racing tragic cigar acing brag carb garb brain cig garni grain tragi brat carn cart grat ragi " +
      "agin arb bra cain car gain gar ginn rag cat gat gin tag train rain tarn art rai rat tain tar ain inn tai",
    /** The words that have been played by the start of each step. */
    played: [[], ["cat"], ["cigar", "grain", "brain", "train"]],
    steps: [
      "Link touching tiles to make a word, diagonals too, using each tile once. Drag, tap or type CAT.",
      "A word scores the sum of its tiles, but only your best five count. The slots hide the five best on the board. Try CIGAR.",
      "Other words help too: every 20 letters earn a hint. We found a few for you. Press a slot to use one. A game lasts ten minutes.",
    ],
  },

  griddle: {
    board: "cdz/aow/trk",
    words: "car cat cot dot",
    bonus: "cor dak dor",
    played: [[], ["cat"], ["dot"]],
    steps: [
      "Pick one letter from each row to spell a word. Tap C, A and T, then Enter.",
      "3 words begin with C, 2 with CA and 1 with CAT, so it scores 6. A crowded beginning scores high. Now try DOT.",
      "A lonely beginning scores low. In the game the words are hidden: use the counts to find the highest and the lowest before your tries run out.",
    ],
    wordsAre: "This grid's words:",
  },
});
