/** What is written into the HTML files: titles, and words for link previews and for browsers that run no script. */
import { part } from "./locale.ts";

export const documentText = part("documents", {
  friendsTitle: "Friends",
  roomTitle: "Play together",
  makeTitle: "Make a puzzle",
  homeDescription: "Cheatle and Griddle: two new word puzzles every day.",
  cheatleDescription: "Find the five best words on the dice in ten minutes.",
  griddleDescription:
    "Pick a letter from each row to spell the word with the most popular beginning, and the least.",
  friendsDescription:
    "Join the table, and see how everyone did at today's two word puzzles. No account needed.",
  roomDescription: "Play one board at the same time, with a class or a party. No account needed.",
  makeDescription: "Hide your own words in a board of letters, and send it to someone.",
  needsScript: "Wordgrid needs JavaScript.",
  notFoundTitle: "No such page",
  notFound: "There is no page here",
  playToday: "Play today's puzzles",
});
