/** In a room, many people play one board at once. The API and the pages call a room's leader its "host". */
import * as v from "valibot";
import { LEVELS } from "../cheatle/puzzle.ts";
import { GAMES } from "../play/game.ts";
import { LONGEST_MADE_CODE } from "./made.ts";
import { described, WholeSchema } from "./puzzles.ts";
import { SizeSchema } from "./results.ts";

export const MOST_PLAYERS = 200;
export const MOST_ROUNDS = 100;
export const SHORTEST_ROUND_SECONDS = 10;
export const LONGEST_ROUND_SECONDS = 600;
export const USUAL_ROUND_SECONDS = 180;
export const COUNTDOWN_MS = 3000;
export const ROOM_LIFE_MS = 86_400_000;
/** With no request from the leader for this long, and no round, any player may start the next. */
export const HOST_AWAY_MS = 45_000;
/** A stream is never silent for longer, so a page can tell a dead connection from a quiet room. */
export const HEARTBEAT_MS = 10_000;
/** The live table has this many rows. */
export const LIVE_ROWS = 8;

/** With no vowel a code spells nothing, and from the back of a room S would be 5 and Z would be 2. */
export const ROOM_CODE_ALPHABET = "23456789BCDFGHJKMNPQRTVWX";
export const ROOM_CODE_LENGTH = 7;

/** Reads a code however it was typed, and gives nothing if it cannot be one. */
export function readRoomCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "")
    .replaceAll("S", "5")
    .replaceAll("Z", "2");
  const fits =
    code.length === ROOM_CODE_LENGTH && [...code].every((mark) => ROOM_CODE_ALPHABET.includes(mark));
  return fits ? code : undefined;
}

/** Matches a URL's host name, with or without its port, that no other device can reach. */
export const THIS_COMPUTER: RegExp = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?$/;

/** A page tells these `refusal`s apart, beside those of a name and of a move. */
export type RoomRefusal =
  | "nickname-taken"
  | "rude"
  | "room-full"
  | "locked"
  | "removed"
  | "round-running"
  | "too-many-rounds"
  | "too-many-rooms"
  | "too-many-guesses"
  | "no-language"
  | "no-puzzle";

const SecondsSchema = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(SHORTEST_ROUND_SECONDS),
  v.maxValue(LONGEST_ROUND_SECONDS),
);
const friendlyNames = v.optional(described(v.boolean(), "If true, each player who joins is given a name"));

const plan = {
  game: v.picklist(GAMES),
  size: v.optional(SizeSchema),
  level: v.optional(described(v.picklist(LEVELS), "A Cheatle's level. If left out, any")),
  seconds: v.optional(SecondsSchema, USUAL_ROUND_SECONDS),
  made: v.optional(
    described(
      v.pipe(v.string(), v.maxLength(LONGEST_MADE_CODE)),
      "The code in a made puzzle's link. Its boards come first, one a round. If empty, there is none",
    ),
  ),
};

/** A plan says what the coming rounds are to be. */
export const PlanSchema = v.object(plan);
export type Plan = v.InferOutput<typeof PlanSchema>;

export const NewRoomSchema = v.object({
  ...plan,
  language: v.optional(described(v.string(), "If left out, a made puzzle's own, or else English")),
  friendlyNames,
});
export const RoomCodeSchema = v.object({ code: v.string() });
export const RoomChangeSchema = v.object({
  locked: v.optional(v.boolean()),
  next: v.optional(PlanSchema),
  seconds: v.optional(
    described(SecondsSchema, "A new length for the coming rounds, which are otherwise kept"),
  ),
  friendlyNames,
  readmit: v.optional(described(v.boolean(), "If true, all who have been removed may join again")),
});
export const RoomEntrySchema = v.object({ friendlyNames: v.boolean() });
export const NamingSchema = v.object({ nickname: v.optional(v.string()) });
export const NearbySchema = v.object({ roots: v.array(v.string()) });

export const RoomMoveSchema = v.object({
  word: v.optional(v.string()),
  hint: v.optional(described(v.number(), "Which top word, from 0")),
  finish: v.optional(v.literal(true)),
  tile: v.optional(
    described(WholeSchema, "Which tile a hint uncovers, from 1. With it, a repeat changes nothing"),
  ),
  round: v.optional(described(WholeSchema, "With it, a move that arrives in a later round is refused")),
});
export type RoomMove = v.InferOutput<typeof RoomMoveSchema>;

const time = (meaning: string): v.GenericSchema<number> =>
  described(WholeSchema, `${meaning}, by the server's clock, in milliseconds since 1970`);

const RoomPlayerSchema = v.object({
  id: described(v.string(), "It names the player in this room alone, and opens nothing"),
  nickname: v.string(),
  score: described(WholeSchema, "In this round"),
  stars: WholeSchema,
  done: v.boolean(),
  place: described(WholeSchema, "In this round, from 1"),
  total: described(WholeSchema, "All rounds' scores together"),
  overall: described(WholeSchema, "The place by totals"),
  left: v.optional(described(v.literal(true), "The player has left the room, and stays in its results")),
  absent: v.optional(described(v.literal(true), "The player left before this round, or came after it")),
  found: v.optional(described(v.array(v.string()), "Only once the round is over")),
});
export type RoomPlayer = v.InferOutput<typeof RoomPlayerSchema>;

const SealedSchema = v.object({
  title: v.string(),
  clues: v.array(v.string()),
  seals: described(
    v.array(v.array(WholeSchema)),
    "For each of the maker's words, a hash of each of its beginnings",
  ),
  articles: v.optional(described(v.array(v.string()), "For each word, any article that is shown before it")),
  bank: v.optional(described(v.array(v.string()), "The words as they are spelled, if the maker shows them")),
});

const RoundSchema = v.object({
  number: WholeSchema,
  game: plan.game,
  lexicon: v.string(),
  startsAt: time("The end of the countdown"),
  endsAt: time("It comes forward if the round ends early"),
  stars: described(WholeSchema, "The most that a player can earn"),
  maxScore: WholeSchema,
  made: v.optional(SealedSchema),
  par: v.optional(described(WholeSchema, "A Griddle's par")),
  tries: v.optional(described(WholeSchema, "How many tries a Griddle allows")),
  targets: v.optional(
    described(
      v.object({ high: WholeSchema, low: WholeSchema }),
      "A Griddle's two word scores to aim for, from `playing` on",
    ),
  ),
});
export type Round = v.InferOutput<typeof RoundSchema>;

const LoggedMoveSchema = v.union([
  v.object({ at: WholeSchema, word: v.string() }),
  v.object({ at: WholeSchema, hint: WholeSchema }),
  v.object({ at: WholeSchema, finish: v.literal(true) }),
]);
export type LoggedMove = v.InferOutput<typeof LoggedMoveSchema>;

/** This is the brief answer to a move: at this version the player's log has `count` moves, and ends with `last`. */
export const ReceiptSchema = v.object({
  version: WholeSchema,
  count: WholeSchema,
  last: v.optional(LoggedMoveSchema),
});
export type Receipt = v.InferOutput<typeof ReceiptSchema>;

export const RoomSchema = v.object({
  code: v.string(),
  phase: v.picklist(["lobby", "countdown", "playing", "over"]),
  version: described(WholeSchema, "It grows with each stored change"),
  now: time("When this was sent"),
  language: v.string(),
  locked: v.boolean(),
  friendlyNames,
  hostAway: described(v.boolean(), "Whether any player may start the next round"),
  next: v.object({
    game: plan.game,
    size: plan.size,
    level: plan.level,
    seconds: WholeSchema,
    made: v.optional(v.object({ title: v.string(), board: WholeSchema, boards: WholeSchema })),
  }),
  round: v.optional(RoundSchema),
  board: v.optional(described(v.string(), "From `playing` on")),
  players: described(v.array(RoomPlayerSchema), "In the order in which they joined"),
  unlisted: v.optional(
    described(
      v.object({ players: WholeSchema, done: WholeSchema }),
      "How many players a brief room leaves out, and how many of those are done",
    ),
  ),
  removed: v.optional(described(WholeSchema, "How many removed players are kept out, if any")),
  answers: v.optional(
    described(
      v.object({
        top: described(v.array(v.string()), "The words that earn a star"),
        words: v.array(
          v.object({
            word: v.string(),
            score: WholeSchema,
            spelling: v.optional(described(v.string(), "As a maker wrote it")),
            coarse: v.optional(described(v.literal(true), "Not for a big screen")),
          }),
        ),
        message: v.optional(described(v.string(), "A maker's")),
      }),
      "Only once the round is over",
    ),
  ),
  you: v.object({
    host: v.boolean(),
    id: v.optional(described(v.string(), "Only for a player with a seat")),
    moves: described(v.array(LoggedMoveSchema), "The asker's own, in this round"),
  }),
});
export type Room = v.InferOutput<typeof RoomSchema>;
export type Phase = Room["phase"];

/** Two views of a room with the same mark differ only in `now`. */
export function markOf({ version, hostAway }: Pick<Room, "version" | "hostAway">): string {
  return `${version}-${hostAway}`;
}
