/** Describes a daily as JSON. The OpenAPI document is made from these schemas. */
import * as v from "valibot";
import { LEVELS } from "../cheatle/puzzle.ts";
import { wordPattern } from "../core/text.ts";
import { LONGEST_WORD } from "../lexicon/lexicon.ts";
import type { Game, PuzzleOf } from "../play/game.ts";
import type { Daily } from "../play/puzzle.ts";

export const WholeSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
export const DaySchema = v.pipe(v.string(), v.isoDate());

/** Adds a meaning to a schema, for the OpenAPI document. */
export function described<Input, Output>(
  schema: v.GenericSchema<Input, Output>,
  meaning: string,
): v.GenericSchema<Input, Output> {
  return v.pipe(schema, v.description(meaning));
}

export function wordSchema(alphabet: string): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(LONGEST_WORD), v.regex(wordPattern(alphabet)));
}

/** The engine imports no package, so it has the types, and the type checker holds each schema to its type. */
type DailySchemas = { readonly [Name in Game]: v.GenericSchema<unknown, Daily<PuzzleOf<{ game: Name }>>> };

export function dailySchemas(alphabet: string): DailySchemas {
  const word = wordSchema(alphabet);
  const daily = {
    edition: WholeSchema,
    lexicon: v.string(),
    language: v.optional(v.string()),
    day: DaySchema,
    number: WholeSchema,
    board: v.string(),
    unkept: v.optional(v.array(v.string())),
    unlisted: v.optional(
      described(
        v.array(
          v.object({ at: WholeSchema, codes: v.array(WholeSchema), entry: v.optional(v.looseObject({})) }),
        ),
        "One item for each word that the host has withdrawn from the lists. A Griddle's counts still include it",
      ),
    ),
  };
  return {
    cheatle: v.object({
      game: v.literal("cheatle"),
      ...daily,
      words: v.array(v.object({ word, score: WholeSchema, familiar: v.boolean() })),
      top: v.array(word),
      maxScore: WholeSchema,
      plainQ: v.optional(described(v.literal(true), "Present in a language whose `q` is no QU tile")),
      level: v.optional(
        described(v.picklist(LEVELS), "An estimate of how hard the top words are, from edition 2"),
      ),
      theme: v.optional(
        v.object({ title: v.string(), words: described(v.array(word), "The top words on the theme") }),
      ),
      occasion: v.optional(
        described(
          v.object({
            goals: described(v.array(word), "The top words, with the host's first"),
            spellings: v.optional(described(v.array(v.string()), "The host's words as they wrote them")),
            message: v.optional(described(v.string(), "What a player reads at the end")),
            hasBonus: v.optional(described(v.literal(true), "Present if a goal scores more than its tiles")),
          }),
          "Present on a day that the host chose words for",
        ),
      ),
    }),
    griddle: v.object({
      game: v.literal("griddle"),
      ...daily,
      words: v.array(v.object({ word, score: WholeSchema, counts: v.array(WholeSchema) })),
      rare: v.array(word),
      high: WholeSchema,
      low: WholeSchema,
      tries: WholeSchema,
      par: v.optional(
        described(WholeSchema, "The tries that a model reasoner usually needs, from edition 2"),
      ),
      featured: v.optional(described(v.literal(true), "Present at the day's size")),
    }),
  };
}
