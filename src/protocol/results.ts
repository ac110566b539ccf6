/** Describes a posted result, the standings and a refusal. Each schema gives the type, the check and the document. */
import * as v from "valibot";
import { LARGEST_SIZE, SMALLEST_SIZE } from "../griddle/puzzle.ts";
import { DEFAULT_LANGUAGE, type Language } from "../lexicon/language.ts";
import { DaySchema, WholeSchema, wordSchema } from "./puzzles.ts";

export const SizeSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(SMALLEST_SIZE),
  v.maxValue(LARGEST_SIZE),
);

const at = v.pipe(WholeSchema, v.description("Milliseconds of play"));

/** The schema's type is left to be inferred, as `PostedResult` is taken from it. */
export function postedResultSchema({ code, alphabet }: Language) {
  const move = v.union(
    [
      v.strictObject({ at, word: wordSchema(alphabet) }),
      v.strictObject({ at, hint: v.pipe(WholeSchema, v.description("An index into the puzzle's `top`")) }),
      v.strictObject({ at, pause: v.literal(true) }),
      v.strictObject({ at, finish: v.literal(true) }),
    ],
    "a move is a whole number `at` with one of a lower-case `word`, a `hint`, `pause: true` or `finish: true`",
  );
  const posted = {
    player: v.pipe(v.string(), v.uuid(), v.description("A random id that the player's browser keeps")),
    playing: v.optional(
      v.pipe(
        v.string(),
        v.uuid(),
        v.description("A random id of the game. A game counts once, whichever players send it"),
      ),
    ),
    day: DaySchema,
    moves: v.array(move),
    language: code === DEFAULT_LANGUAGE ? v.optional(v.literal(code)) : v.literal(code),
    edition: v.optional(WholeSchema),
    lexicon: v.optional(v.string()),
    board: v.optional(v.pipe(v.string(), v.description("The board that was played, as the puzzle has it"))),
  };
  return v.variant("game", [
    v.object({ game: v.literal("cheatle"), ...posted }),
    v.object({ game: v.literal("griddle"), size: SizeSchema, ...posted }),
  ]);
}
export type PostedResult = v.InferOutput<ReturnType<typeof postedResultSchema>>;

const count = (meaning: string) => v.pipe(v.number(), v.integer(), v.description(meaning));

const players = count("Players with a result");

export const StandingsSchema = v.object({
  lexicon: v.pipe(v.string(), v.description("The word lists whose puzzle these results are for")),
  board: v.optional(v.pipe(v.string(), v.description("The board that these results are for"))),
  players,
  histogram: v.pipe(
    v.array(
      v.union([
        v.object({ score: count("Cheatle's score"), players }),
        v.object({ stars: count("Griddle's stars"), tries: count("Tries used"), players }),
      ]),
    ),
    v.description("The results that anyone got, worst first"),
  ),
  found: v.pipe(
    v.record(v.string(), v.pipe(v.number(), v.integer())),
    v.description("How many found each top word or, in Griddle, hit the goals `high` and `low`"),
  ),
  beaten: v.optional(
    count("Players with a worse result than the player's. Only for a post, or for a player who is named"),
  ),
});

export type Standings = v.InferOutput<typeof StandingsSchema>;

export const ProblemSchema = v.object({
  type: v.string(),
  title: v.string(),
  status: WholeSchema,
  detail: v.string(),
  refusal: v.optional(
    v.pipe(v.string(), v.description("The cause as a code, where a page must tell causes apart")),
  ),
});
