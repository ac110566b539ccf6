/** The pages ask for a brief room, which leaves out what a player's screen does not draw of the other players. */
import { LIVE_ROWS, type Room, type RoomPlayer } from "../../protocol/rooms.ts";
import type { Snapshot } from "./snapshots.ts";
import { ownView, type SharedView, sharedView } from "./view.ts";

/** One who is still playing sees only the best of the others. */
const RIVALS = 1;

/** What a room's players have in common is worked out once for all of them. */
let common: { readonly view: SharedView; readonly players: RoomPlayer[]; readonly done: number } | undefined;

/** The leader is told of everyone, for the big screen and for removing them. */
export function briefView(room: Snapshot, player: string, now: number): Room {
  const view = sharedView(room, now);
  // A spread that is added to takes V8 eight times as long, and this runs for every event.
  const whole = Object.assign({}, view, ownView(room, player, now));
  const { host, id } = whole.you;
  if (host || view.phase === "lobby") return whole;
  if (common?.view !== view) {
    const players =
      view.phase === "over" ? withNotableFinds(view) : view.players.toSorted((a, b) => a.place - b.place);
    common = { view, players, done: countDone(players) };
  }
  if (view.phase === "over") return Object.assign(whole, { players: common.players });

  const me = view.players.find((each) => each.id === id) as RoomPlayer;
  const best = common.players.slice(0, 1 + LIVE_ROWS).filter((each) => each !== me);
  const shown = [me, ...best.slice(0, me.done ? LIVE_ROWS : RIVALS)];
  // Rows stay in the order of joining, so that a change of places moves none.
  const players = view.players.filter((each) => shown.includes(each));
  const unlisted = { players: view.players.length - shown.length, done: common.done - countDone(shown) };
  return Object.assign(whole, { players, unlisted });
}

function countDone(players: readonly RoomPlayer[]): number {
  return players.filter(({ done }) => done).length;
}

/** The reveal names the finders of the top words, and of words that only one player found. */
function withNotableFinds({ players, answers }: SharedView): RoomPlayer[] {
  const finders = new Map<string, number>();
  for (const word of players.flatMap(({ found = [] }) => found))
    finders.set(word, (finders.get(word) ?? 0) + 1);
  const isNotable = (word: string): boolean =>
    finders.get(word) === 1 || Boolean(answers?.top.includes(word));
  return players.map((player) => ({ ...player, found: player.found?.filter(isNotable) }));
}
