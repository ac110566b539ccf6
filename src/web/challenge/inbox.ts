/** The challenges that this browser has been sent lately. They are kept as codes, and checked whenever they are read. */
import type { Puzzle } from "../../play/game.ts";
import { type Challenge, readChallenge } from "../../protocol/challenge.ts";
import { parseSaveKey, type SaveId, saveKey } from "../../saves/save.ts";
import { challengeText as text } from "../messages/challenge.ts";
import { notify } from "../shell/notices.tsx";
import { CHALLENGES_KEY } from "../storage/keys.ts";
import { store } from "../storage/store.ts";

const CHALLENGES_KEPT = 60;

/** Each is a line of its puzzle's save key and its code, oldest first. */
function lines(): string[] {
  store.version.value;
  return store.get(CHALLENGES_KEY)?.split("\n") ?? [];
}

/** Whether the code is a challenge for this puzzle, and so was kept. */
export function keep(puzzle: Puzzle, code: string): boolean {
  if (!readChallenge(puzzle, code)) return false;
  const line = `${saveKey(puzzle)} ${code}`;
  const kept = lines();
  if (!kept.includes(line)) store.set(CHALLENGES_KEY, [...kept, line].slice(-CHALLENGES_KEPT).join("\n"));
  return true;
}

/** Keeps a link's challenge, or says that it cannot be read. */
export function receive(puzzle: Puzzle, code: string): void {
  if (!keep(puzzle, code)) notify("challenge", text.unreadable);
}

/** One for each game that was played. If it was sent twice, perhaps with a name at last, the later counts. */
export function challengesFor(puzzle: Puzzle): Challenge[] {
  const start = `${saveKey(puzzle)} `;
  const all = lines().flatMap((line) =>
    line.startsWith(start) ? (readChallenge(puzzle, line.slice(start.length)) ?? []) : [],
  );
  return [...new Map(all.map((challenge) => [challenge.mark, challenge])).values()];
}

export function challengedPuzzles(): SaveId[] {
  const keys = new Set(lines().map((line) => line.split(" ")[0] ?? ""));
  return [...keys].flatMap((key) => parseSaveKey(key) ?? []);
}
