/** Sends each room to those who listen to it here. One poll of the database serves every room and listener. */
import type { ServerResponse } from "node:http";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { playersOf } from "../players/credentials.ts";
import { Outage } from "../store/database.ts";
import type { Reader, Store } from "../store/store.ts";
import { isBehind, nowIn } from "./clock.ts";
import { Listener, type Moment, type Watcher } from "./listener.ts";
import { fitMemoryTo } from "./memory.ts";
import type { MoveQueue } from "./moves.ts";
import type { Snapshot, Snapshots } from "./snapshots.ts";

const POLL_MS = 100;
/** One stream more than this ends the player's oldest, which is most likely a phone's dead connection. */
export const STREAMS_A_PLAYER = 5;
/** A stream ends within this time of its secret being changed. */
const SECRETS_CHECKED_MS = 3000;

const HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-store, no-transform",
  // Without this, nginx would gather the events.
  "X-Accel-Buffering": "no",
};

function momentIn(room: Snapshot): Moment {
  return { now: nowIn(room), elapsed: performance.now() };
}

export class Streams {
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly store: Store;
  private readonly snapshots: Snapshots;
  private readonly queue: MoveQueue;
  private readonly report: (line: string) => void;
  private count = 0;
  private polling = false;
  private closed = false;
  private secretsCheckedAt = performance.now();

  constructor(store: Store, snapshots: Snapshots, queue: MoveQueue, report: (line: string) => void) {
    this.store = store;
    this.snapshots = snapshots;
    this.queue = queue;
    this.report = report;
  }

  /**
   * Answers with a body that has the first event and stays open. Later events go straight to Node's own response,
   * which is quicker than a web stream and tells how much is still unread.
   */
  open(room: Snapshot, watcher: Watcher, response: ServerResponse): Response {
    const listener = new Listener(watcher, response);
    const first = Buffer.from(listener.nextEvent(room, momentIn(room)));
    if (this.closed || response.closed || response.req.method === "HEAD")
      return new Response(first, { headers: HEADERS });
    this.follow(room.code, listener, response);
    return new Response(new ReadableStream({ start: (body) => body.enqueue(first) }), { headers: HEADERS });
  }

  /** Ends every stream, so that its page carries on through another process. */
  close(): void {
    this.closed = true;
    for (const all of this.listeners.values()) for (const listener of all) listener.end();
  }

  private follow(code: string, listener: Listener, response: ServerResponse): void {
    const all = this.listeners.get(code) ?? new Set();
    this.listeners.set(code, all.add(listener));
    fitMemoryTo(++this.count);
    const own = [...all].filter((other) => other.watcher.player === listener.watcher.player);
    for (const old of own.slice(0, -STREAMS_A_PLAYER)) old.end();
    response.once("close", () => {
      all.delete(listener);
      fitMemoryTo(--this.count);
      if (all.size === 0) this.listeners.delete(code);
    });
    if (!this.polling) void this.poll();
  }

  private async endIfShutOut(db: Reader): Promise<void> {
    if (performance.now() - this.secretsCheckedAt < SECRETS_CHECKED_MS) return;
    this.secretsCheckedAt = performance.now();
    const all = [...this.listeners.values()].flatMap((listeners) => [...listeners]);
    const players = await playersOf(
      db,
      all.map(({ watcher }) => watcher.credential),
    );
    for (const listener of all)
      if (players.get(listener.watcher.credential) !== listener.watcher.player) listener.end();
  }

  private tell(room: Snapshot): void {
    const moment = momentIn(room);
    for (const listener of this.listeners.get(room.code) ?? []) listener.tell(room, moment);
    // A later poll finds the new phase, or asks again if it could not be stored.
    if (isBehind(room, moment.now)) this.queue.keepTime(room).catch(() => {});
  }

  private async poll(): Promise<void> {
    this.polling = true;
    for (await sleep(POLL_MS); this.listeners.size > 0 && !this.closed; await sleep(POLL_MS)) {
      const codes = [...this.listeners.keys()];
      const rooms = await this.store
        .read((db) => this.endIfShutOut(db).then(() => this.snapshots.load(db, codes)))
        // The store logs its own outages.
        .catch((error: Error) => void (error instanceof Outage || this.report(`${error.stack}`)));
      for (const room of rooms?.values() ?? []) this.snapshots.keep(room);
      for (const code of codes) {
        const room = rooms?.get(code);
        if (room) this.tell(this.snapshots.newest(room));
        // With no room or no database the stream ends, and asking again tells the page which.
        else for (const listener of this.listeners.get(code) ?? []) listener.end();
        // Requests go between rooms, so in a busy process screens lag but moves are still stored.
        await nextTurn();
      }
    }
    this.polling = false;
  }
}
