/**
 * The lessons' boards and words. This part follows the language of the puzzles, where the others follow the pages'.
 * A test checks them against the solver and plays each lesson, so what a lesson says is true.
 */
import { part } from "./locale.ts";

export const examples = part("examples", {
  language: "en",
  cheatle: {
    board: "cat/igr/nnb",
    /** Every word on the board. */
    words:
      "bracing tracing racing tragic cigar acing brag carb garb brain cig garni grain tragi brat carn cart grat ragi " +
      "agin arb bra cain car gain gar ginn rag cat gat gin tag train rain tarn art rai rat tain tar ain inn tai",
    /** The learner's first word, which is short and no top word. */
    first: "cat",
    /** Their second, which is a top word. */
    top: "cigar",
    /** Three that are played for them, none a top word, which bring the letters found to 20 or more. */
    more: ["grain", "brain", "train"],
  },
  griddle: {
    board: "cdz/aow/trk",
    /** The grid's familiar words, of which there are few enough to show. */
    words: "car cat cot dot",
    /** Its other words. */
    bonus: "cor dak dor",
    /** The learner's first word, which has the highest score, and their second, which has the lowest. */
    high: "cat",
    low: "dot",
  },
});
