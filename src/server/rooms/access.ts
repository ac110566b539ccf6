/** Every request reaches its room through here. To anyone who is not in it, a room looks as if it did not exist. */
import { HOST_AWAY_MS, readRoomCode } from "../../protocol/rooms.ts";
import { Problem } from "../http/problem.ts";
import type { Asker } from "../players/asker.ts";
import type { Locks } from "../store/database.ts";
import type { Reader, Writer } from "../store/store.ts";
import { changeRoom, lockOf } from "./rooms.ts";
import { isIn, type Snapshot, type Snapshots } from "./snapshots.ts";
import { printView } from "./view.ts";

/** A leader's reads are written down no more often than this. */
const LEADER_NOTED_MS = HOST_AWAY_MS / 4;

export function noSuchRoom(): Problem {
  return new Problem(404, "you are in no room with that code");
}

/** Reads and writes the room that a request names, as the player who asks. */
export class RoomAccess {
  readonly code: string;
  /** Each read and write finds out who the asker is. */
  player = "";
  private readonly asker: Asker;
  private readonly snapshots: Snapshots;

  constructor(snapshots: Snapshots, asker: Asker, typedCode: string) {
    // Text that is not a code is not looked up, as PostgreSQL refuses some characters outright.
    this.code = readRoomCode(typedCode) ?? "";
    this.asker = asker;
    this.snapshots = snapshots;
  }

  async see(): Promise<Snapshot> {
    const room = await this.read(async (_db, seen) => seen);
    // Nothing waits for this write, so that a room can still be read while the database takes no writes.
    if (room.leader === this.player && Date.now() - room.leaderSeen > LEADER_NOTED_MS)
      this.write(async () => {}).catch(() => {});
    return room;
  }

  read<Value>(work: (db: Reader, room: Snapshot) => Promise<Value>): Promise<Value> {
    return this.asker.read(async (db, player) => {
      this.player = player;
      return work(db, this.snapshots.keep(this.admit(await this.load(db))));
    });
  }

  /** Gives the room as the work leaves it, if there still is one. */
  write(work: (db: Writer, room: Snapshot) => Promise<void>): Promise<Snapshot | undefined> {
    return this.writeAsAnyone(async (db, found) => {
      const room = this.admit(found);
      await work(db, room);
      if (room.leader === this.player) await changeRoom(db, room.code, { host_seen: Date.now() });
    });
  }

  writeAsLeader(work: (db: Writer, room: Snapshot) => Promise<void>): Promise<Snapshot | undefined> {
    return this.write(async (db, room) => {
      this.checkLeader(room);
      await work(db, room);
    });
  }

  /** Writes for someone who need not be in the room, which need not exist. */
  async writeAsAnyone(
    work: (db: Writer, room: Snapshot | undefined) => Promise<void>,
    locks: Locks = [],
  ): Promise<Snapshot | undefined> {
    const after = await this.asker.write(
      async (db, player) => {
        this.player = player;
        await work(db, await this.load(db));
        return this.load(db);
      },
      [lockOf(this.code), ...locks],
    );
    return after && this.snapshots.keep(after);
  }

  checkLeader(room: Snapshot): void {
    if (room.leader !== this.player) throw new Problem(403, "only the room's host may do that");
  }

  /** Answers with the room as the asker may see it. */
  show(room: Snapshot | undefined): Response {
    if (!room) throw noSuchRoom();
    const headers = { "Cache-Control": "no-store", "Content-Type": "application/json" };
    return new Response(printView(room, this.player, Date.now()), { headers });
  }

  private async load(db: Reader): Promise<Snapshot | undefined> {
    return (await this.snapshots.load(db, [this.code])).get(this.code);
  }

  private admit(room: Snapshot | undefined): Snapshot {
    if (!room || !isIn(room, this.player)) throw noSuchRoom();
    return room;
  }
}
