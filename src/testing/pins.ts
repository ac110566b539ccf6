/** The fixtures of every language but English: a file for each kind, with a line for each day. */
import { createHash } from "node:crypto";
import type { Edition } from "../languages/editions.ts";
import type { Puzzle } from "../play/game.ts";
import type { Daily, Kind } from "../play/puzzle.ts";

export function pinFile({ language, number }: Edition, kind: Kind): URL {
  const name = `${kind.game}${"size" in kind ? kind.size : ""}`;
  return new URL(`fixtures/${language.code}-${number}/${name}.txt`, import.meta.url);
}

/** The day, the board, and a fingerprint of the whole puzzle. */
export function pinOf(puzzle: Daily<Puzzle>): string {
  const fingerprint = createHash("sha256").update(JSON.stringify(puzzle)).digest("hex").slice(0, 10);
  return `${puzzle.day} ${puzzle.board} ${fingerprint}`;
}
