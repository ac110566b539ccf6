/** A listener is one stream. It holds one event at most: while that is unread, changes wait for the next. */
import type { ServerResponse } from "node:http";
import { patchBetween } from "../../protocol/patches.ts";
import { HEARTBEAT_MS, type Room } from "../../protocol/rooms.ts";
import { briefView } from "./brief.ts";
import { isLeaderAway, phaseOf } from "./clock.ts";
import { isIn, type Snapshot } from "./snapshots.ts";
import { printView } from "./view.ts";

/** An event goes to all of a room, so a larger room's changes are gathered for longer. */
const GAP_MS_A_PLAYER = 8;
const LONGEST_GAP_MS = 1000;
/** A listener that takes this long over one event is dropped. */
export const SLOW_LISTENER_MS = 10_000;

export interface Watcher {
  readonly player: string;
  readonly credential: string;
  /** A brief stream begins with the brief room, and goes on with patches to it. */
  readonly isBrief: boolean;
}

/** A room's listeners are all told at one moment. */
export interface Moment {
  /** This is the room's time. */
  readonly now: number;
  /** This is `performance.now()`, which times the waits since it never steps. */
  readonly elapsed: number;
}

export class Listener {
  readonly watcher: Watcher;
  private readonly response: ServerResponse;
  private version = 0;
  private phase = "";
  private leaderAway = false;
  private wroteAt = 0;
  private sent: Room | undefined;

  constructor(watcher: Watcher, response: ServerResponse) {
    this.watcher = watcher;
    this.response = response;
  }

  tell(room: Snapshot, moment: Moment): void {
    const { response } = this;
    const quietFor = moment.elapsed - this.wroteAt;
    if (!response.headersSent || response.writableLength > 0) {
      if (quietFor >= SLOW_LISTENER_MS) response.destroy();
      return;
    }
    // A poll may have begun before this listener's first event was read.
    if (room.version < this.version) {
      if (quietFor >= HEARTBEAT_MS) this.end();
      return;
    }
    if (!isIn(room, this.watcher.player)) {
      this.end();
      return;
    }

    const isUrgent = phaseOf(room) !== this.phase || isLeaderAway(room, moment.now) !== this.leaderAway;
    const gap = Math.min(room.seats.size * GAP_MS_A_PLAYER, LONGEST_GAP_MS);
    if (isUrgent || (room.version > this.version && quietFor >= gap))
      this.write(this.nextEvent(room, moment), moment);
    else if (quietFor >= HEARTBEAT_MS) this.write(":\n\n", moment);
  }

  /** Prints an event, and notes that the listener has been sent it. */
  nextEvent(room: Snapshot, { now, elapsed }: Moment): string {
    const { player, isBrief } = this.watcher;
    this.version = room.version;
    this.phase = phaseOf(room);
    this.leaderAway = isLeaderAway(room, now);
    this.wroteAt = elapsed;
    if (!isBrief) return `data: ${printView(room, player, now)}\n\n`;
    const before = this.sent;
    this.sent = briefView(room, player, now);
    return `data: ${JSON.stringify(patchBetween(before, this.sent))}\n\n`;
  }

  end(): void {
    if (!this.response.headersSent || this.response.writableLength > 0) this.response.destroy();
    else this.response.end();
  }

  private write(text: string, { elapsed }: Moment): void {
    this.wroteAt = elapsed;
    if (!this.response.writableEnded) this.response.write(text);
  }
}
