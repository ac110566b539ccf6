/** What this browser has done with each board of a made puzzle: which playing is its latest, and whether it was won. */
import { fingerprint } from "../../core/random.ts";
import { KEY_PREFIX } from "../../saves/save.ts";
import { randomId, store } from "../storage/store.ts";

const WON_KEY = `${KEY_PREFIX}made-won`;
const AGAIN_KEY = `${KEY_PREFIX}made-again`;
const MOST_KEPT = 300;

/** A full stop may have stuck to the end of the link. */
export function codeIn(params: URLSearchParams): string {
  return /\w*/.exec(params.get("made") ?? "")?.[0] ?? "";
}

export function boardIds(code: string, boards: number): string[] {
  return Array.from({ length: boards }, (_, board) => `${fingerprint(code)}-${board}`);
}

/** Gives all the boards that are won. */
export function markWon(added: readonly string[], removed: readonly string[] = []): string[] {
  return storeList(
    WON_KEY,
    [...listAt(WON_KEY), ...added].filter((id) => !removed.includes(id)),
  );
}

/** The name of a board's latest playing, unless that is its first. */
export function latestPlaying(id: string): string | undefined {
  return listAt(AGAIN_KEY)
    .findLast((entry) => entry.startsWith(`${id}=`))
    ?.slice(id.length + 1);
}

export function playAgain(ids: readonly string[]): void {
  const playing = randomId().slice(0, 8);
  storeList(AGAIN_KEY, [...listAt(AGAIN_KEY), ...ids.map((id) => `${id}=${playing}`)]);
}

function listAt(key: string): string[] {
  return (store.get(key) ?? "").split(" ").filter(Boolean);
}

/** The newest are last, and are kept. */
function storeList(key: string, entries: readonly string[]): string[] {
  const kept = [...new Set(entries)].slice(-MOST_KEPT);
  if (kept.join(" ") !== (store.get(key) ?? "")) store.set(key, kept.join(" "), true);
  return kept;
}
