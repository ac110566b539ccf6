/** The inbox keeps the challenges that this browser has been sent lately, as codes that are checked whenever they are read. */
import type { Puzzle } from "../../../play/game.ts";
import { type Challenge, readChallenge } from "../../../protocol/challenge.ts";
import { parseSaveKey, type SaveId, saveKey } from "../../../saves/save.ts";
import type { FullApp } from "../../platform/app.ts";
import { CHALLENGES_KEY } from "../../platform/store.ts";
import type { SafeStore } from "../../session/safe-store.ts";

const CHALLENGES_KEPT = 60;

/** Each line has a puzzle's save key and a code, and the oldest is first. */
function lines(store: SafeStore): string[] {
  store.version.value;
  return store.get(CHALLENGES_KEY)?.split("\n") ?? [];
}

/** Keeps a code if it is a challenge for this puzzle, and tells whether it was. */
export function keep(store: SafeStore, puzzle: Puzzle, code: string): boolean {
  if (!readChallenge(puzzle, code)) return false;
  const line = `${saveKey(puzzle)} ${code}`;
  const kept = lines(store);
  if (!kept.includes(line)) store.set(CHALLENGES_KEY, [...kept, line].slice(-CHALLENGES_KEPT).join("\n"));
  return true;
}

/** Keeps a link's challenge, or says that it cannot be read. */
export function receive({ text, store, notices }: FullApp, puzzle: Puzzle, code: string): void {
  if (!keep(store, puzzle, code)) notices.show("challenge", text.challenges.unreadable);
}

/** Gives one challenge for each game that was played. If one was sent twice, perhaps with a name at last, the later counts. */
export function challengesFor(store: SafeStore, puzzle: Puzzle): Challenge[] {
  const start = `${saveKey(puzzle)} `;
  const all = lines(store).flatMap((line) =>
    line.startsWith(start) ? (readChallenge(puzzle, line.slice(start.length)) ?? []) : [],
  );
  return [...new Map(all.map((challenge) => [challenge.mark, challenge])).values()];
}

export function challengedPuzzles(store: SafeStore): SaveId[] {
  const keys = new Set(lines(store).map((line) => line.split(" ")[0] ?? ""));
  return [...keys].flatMap((key) => parseSaveKey(key) ?? []);
}
