/** The coach: reviews, Griddle's marks and its nudges. Words are given in capitals. */
import { part } from "./locale.ts";

export const coachText = part("coach", {
  logShed: "This game's moves were cleared to make room for newer games. Its result is safe.",
});
