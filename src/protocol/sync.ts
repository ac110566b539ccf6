/** Describes synced saves, and the codes that link a device. */
import * as v from "valibot";
import { described, WholeSchema } from "./puzzles.ts";

export const PlayerSchema = v.object({ player: v.pipe(v.string(), v.uuid()) });

export const SyncRequestSchema = v.object({
  saves: described(v.record(v.string(), v.unknown()), "Saves by their keys, as in a backup"),
  since: v.nullish(
    described(
      v.union(
        [v.pipe(v.string(), v.regex(/^(?:[0-9a-f]{16}\.\d{1,15}\.[\w-]{1,400}|0)$/)), v.literal(0)],
        "it is not a cursor",
      ),
      "The `cursor` of an earlier answer",
    ),
  ),
});

const SAVE_REFUSALS = ["not-a-key", "damaged", "newer", "too-large", "history-full"] as const;
export type SaveRefusal = (typeof SAVE_REFUSALS)[number];

export const SyncAnswerSchema = v.object({
  saves: described(v.record(v.string(), v.unknown()), "The merged saves that changed after `since`, or all"),
  cursor: v.string(),
  more: described(v.boolean(), "Whether to ask again with the cursor"),
  refused: v.optional(
    described(v.record(v.string(), v.picklist(SAVE_REFUSALS)), "The saves that were not stored, and why"),
  ),
  reset: v.optional(
    described(v.literal(true), "The server has lost what `since` stood for, so send every save again"),
  ),
});
export type SyncAnswer = v.InferOutput<typeof SyncAnswerSchema>;

/** A save may have this many characters. A game with a thousand words fits. */
export const LARGEST_SAVE = 32_000;

export const HoldingsSchema = v.object({
  saves: described(WholeSchema, "How many saves the server holds for the player"),
  groups: described(WholeSchema, "How many groups the player is in"),
  known: v.optional(described(v.boolean(), "Whether this secret is in use")),
  linked: v.optional(described(v.boolean(), "Whether the player has more than one device")),
});

export const PlayerIdSchema = v.object({
  id: v.optional(described(v.string(), "The player's id, which opens nothing, if their secret is in use")),
});

export const CookieSchema = v.object({
  kept: described(v.boolean(), "Whether the request came with the player's cookie"),
});

export const PairingSchema = v.object({ code: v.string() });
export const CODE_MINUTES = 10;
/** Codes use Crockford's base 32, which has no letters that look like digits. */
export const CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const CODE_LENGTH = 8;

/** Reads a code however it was typed, and gives nothing if it cannot be one. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return code.length === CODE_LENGTH && [...code].every((mark) => CODE_ALPHABET.includes(mark))
    ? code
    : undefined;
}

/** A 401 has this `refusal` if the secret has been changed. A proxy's own 401 has none. */
export const SHUT_OUT = "shut-out";
