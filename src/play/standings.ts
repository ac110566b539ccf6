/** The standings of a daily, as the server answers and the page shows them. */
import * as v from "valibot";

const count = (meaning: string) => v.pipe(v.number(), v.integer(), v.description(meaning));

const players = count("Players with a result");

export const StandingsSchema = v.object({
  lexicon: v.pipe(v.string(), v.description("The word lists whose puzzle these results are for")),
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
  beaten: v.optional(count("Players with a worse result than the one posted. Only in the answer to a post")),
});

export type Standings = v.InferOutput<typeof StandingsSchema>;
