/** The API's bodies. They validate what comes in, and they make the OpenAPI document. */
import * as v from "valibot";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../griddle/puzzle.ts";
import { LONGEST_WORD } from "../lexicon/lexicon.ts";

export const LARGEST_BODY_KB = 64;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const word = v.pipe(v.string(), v.maxLength(LONGEST_WORD), v.regex(/^[a-z]+$/));
const at = v.pipe(whole, v.description("Milliseconds of play"));

export const DaySchema = v.pipe(v.string(), v.isoDate());
export const SizeSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(SMALLEST_SIZE),
  v.maxValue(LARGEST_SIZE),
);

const MoveSchema = v.union(
  [
    v.strictObject({ at, word }),
    v.strictObject({ at, hint: v.pipe(whole, v.description("An index into the puzzle's `top`")) }),
    v.strictObject({ at, pause: v.literal(true) }),
    v.strictObject({ at, finish: v.literal(true) }),
  ],
  "a move is a whole number `at` with one of a lower-case `word`, a `hint`, `pause: true` or `finish: true`",
);

const posted = {
  player: v.pipe(v.string(), v.uuid(), v.description("A random id that the player's browser keeps")),
  day: DaySchema,
  moves: v.array(MoveSchema),
  edition: v.optional(whole),
  lexicon: v.optional(v.string()),
};

export const PostedResultSchema = v.variant("game", [
  v.object({ game: v.literal("cheatle"), ...posted }),
  v.object({ game: v.literal("griddle"), size: SizeSchema, ...posted }),
]);
export type PostedResult = v.InferOutput<typeof PostedResultSchema>;

const daily = {
  edition: whole,
  lexicon: v.pipe(v.string(), v.description("A fingerprint of the word lists")),
  day: DaySchema,
  number: whole,
  board: v.pipe(v.string(), v.description("Rows joined by `/`. In Cheatle, `q` is the QU tile")),
  unkept: v.optional(
    v.pipe(v.array(v.string()), v.description("Promises that a host's own list could not keep")),
  ),
};

export const CheatlePuzzleSchema = v.object({
  game: v.literal("cheatle"),
  ...daily,
  words: v.array(v.object({ word, score: whole, familiar: v.boolean() })),
  top: v.array(word),
  maxScore: whole,
});

export const GriddlePuzzleSchema = v.object({
  game: v.literal("griddle"),
  ...daily,
  words: v.array(v.object({ word, score: whole, counts: v.array(whole) })),
  rare: v.array(word),
  high: whole,
  low: whole,
  tries: whole,
});

export const ProblemSchema = v.object({
  type: v.string(),
  title: v.string(),
  status: whole,
  detail: v.string(),
});
