/** Describes how many players found each word of a daily. */
import * as v from "valibot";
import { WholeSchema } from "./puzzles.ts";

/** This follows the path of a daily's standings. */
export const WORD_COUNTS_TAIL = "/words";

export const WordCountsSchema = v.object({
  lexicon: v.pipe(v.string(), v.description("The word lists whose puzzle these counts are for")),
  board: v.optional(v.pipe(v.string(), v.description("The board that these counts are for"))),
  players: v.pipe(WholeSchema, v.description("The players counted, among whom the asker never is")),
  sampled: v.pipe(v.boolean(), v.description("Whether they are only a random sample of those with a result")),
  words: v.pipe(
    v.array(v.object({ word: v.string(), players: WholeSchema })),
    v.description("Each word that any of them found, the most found first"),
  ),
});

export type WordCounts = v.InferOutput<typeof WordCountsSchema>;
