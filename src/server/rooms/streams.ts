/** Sends each room to those who listen to it here. One poll of the database serves every room and listener. */
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { HEARTBEAT_MS } from "../../protocol/rooms.ts";
import { playersOf } from "../players/credentials.ts";
import { Outage } from "../store/database.ts";
import type { Reader, Store } from "../store/store.ts";
import { fitMemoryTo } from "./memory.ts";
import { isIn, type Snapshot, type Snapshots } from "./snapshots.ts";
import { momentOf, printView } from "./view.ts";

const POLL_MS = 100;
/** A busy process rests this many times as long as it spent sending. Screens then lag, but moves are still stored. */
const REST_FOR_SENDING = 5;
const LONGEST_PAUSE_MS = 2000;
/** An event grows with the room and goes to all of it, so a larger room's changes are gathered for longer. */
const GAP_MS_A_PLAYER = 5;
/** A listener that takes this long over one event is dropped. */
export const SLOW_LISTENER_MS = 10_000;
/** One stream more than this ends the player's oldest, which is most likely a phone's dead connection. */
export const STREAMS_A_PLAYER = 5;
/** A stream ends within this time of its secret being changed. */
const SECRETS_CHECKED_MS = 3000;

interface Watcher {
  readonly player: string;
  readonly credential: string;
}

const HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-store, no-transform",
  // Without this, nginx would gather the events.
  "X-Accel-Buffering": "no",
};

/** A listener holds one event at most. While that is unread, changes are skipped, as the next event has the whole room. */
class Listener {
  readonly player: string;
  readonly credential: string;
  private readonly response: ServerResponse;
  private version = 0;
  private moment = "";
  private wroteAt = 0;

  constructor({ player, credential }: Watcher, response: ServerResponse) {
    this.player = player;
    this.credential = credential;
    this.response = response;
  }

  tell(room: Snapshot, now: number): void {
    const { response, player } = this;
    const quietFor = now - this.wroteAt;
    if (!response.headersSent || response.writableLength > 0) {
      if (quietFor >= SLOW_LISTENER_MS) response.destroy();
      return;
    }
    // A poll may have begun before this listener's first event was read.
    if (room.version < this.version) {
      if (quietFor >= HEARTBEAT_MS) this.end();
      return;
    }
    if (!isIn(room, player)) {
      this.end();
      return;
    }

    const isDue = room.version > this.version && quietFor >= room.seats.size * GAP_MS_A_PLAYER;
    if (momentOf(room, now) !== this.moment || isDue) this.write(this.nextEvent(room, now), now);
    else if (quietFor >= HEARTBEAT_MS) this.write(":\n\n", now);
  }

  /** Prints the room as an event, and notes that the listener has been sent it. */
  nextEvent(room: Snapshot, now: number): string {
    [this.version, this.moment, this.wroteAt] = [room.version, momentOf(room, now), now];
    return `data: ${printView(room, this.player, now)}\n\n`;
  }

  end(): void {
    if (!this.response.headersSent || this.response.writableLength > 0) this.response.destroy();
    else this.response.end();
  }

  private write(text: string, now: number): void {
    this.wroteAt = now;
    if (!this.response.writableEnded) this.response.write(text);
  }
}

export class Streams {
  private readonly listeners = new Map<string, Set<Listener>>();
  private readonly store: Store;
  private readonly snapshots: Snapshots;
  private readonly report: (line: string) => void;
  private count = 0;
  private polling = false;
  private closed = false;
  private secretsCheckedAt = performance.now();

  constructor(store: Store, snapshots: Snapshots, report: (line: string) => void) {
    this.store = store;
    this.snapshots = snapshots;
    this.report = report;
  }

  /**
   * Answers with a body that has the first event and stays open. Later events go straight to Node's own response,
   * which is quicker than a web stream and tells how much is still unread.
   */
  open(room: Snapshot, watcher: Watcher, response: ServerResponse): Response {
    const listener = new Listener(watcher, response);
    const first = Buffer.from(listener.nextEvent(room, Date.now()));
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
    const own = [...all].filter((other) => other.player === listener.player);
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
      all.map(({ credential }) => credential),
    );
    for (const listener of all) if (players.get(listener.credential) !== listener.player) listener.end();
  }

  private async poll(): Promise<void> {
    this.polling = true;
    let pause = POLL_MS;
    for (await sleep(pause); this.listeners.size > 0 && !this.closed; await sleep(pause)) {
      const codes = [...this.listeners.keys()];
      const rooms = await this.store
        .read((db) => this.endIfShutOut(db).then(() => this.snapshots.load(db, codes)))
        // The store logs its own outages.
        .catch((error: Error) => void (error instanceof Outage || this.report(`${error.stack}`)));
      const began = performance.now();
      for (const code of codes) {
        const room = rooms?.get(code);
        if (room) this.snapshots.keep(room);
        // With no room or no database the stream ends, and asking again tells the page which.
        for (const listener of this.listeners.get(code) ?? []) {
          if (room) listener.tell(room, Date.now());
          else listener.end();
        }
      }
      pause = Math.max(POLL_MS, Math.min(REST_FOR_SENDING * (performance.now() - began), LONGEST_PAUSE_MS));
    }
    this.polling = false;
  }
}
