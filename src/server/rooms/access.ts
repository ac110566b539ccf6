/** Every request reaches its room through here. To anyone who is not in it, a room looks as if it did not exist. */
import type { HonoRequest } from "hono";
import { HOST_AWAY_MS, readRoomCode } from "../../protocol/rooms.ts";
import { Problem } from "../http/problem.ts";
import type { Asker } from "../players/asker.ts";
import type { Locks } from "../store/database.ts";
import type { Reader, Writer } from "../store/store.ts";
import { answerWith } from "./answers.ts";
import { isBehind, nowIn } from "./clock.ts";
import type { MoveQueue } from "./moves.ts";
import { changeRoom, lockOf } from "./rooms.ts";
import { isIn, type Snapshot, type Snapshots } from "./snapshots.ts";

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
  private readonly queue: MoveQueue;
  private readonly request: HonoRequest;

  constructor(snapshots: Snapshots, queue: MoveQueue, asker: Asker, request: HonoRequest) {
    // Text that is not a code is not looked up, as PostgreSQL refuses some characters outright.
    this.code = readRoomCode(request.param("code") ?? "") ?? "";
    this.asker = asker;
    this.snapshots = snapshots;
    this.queue = queue;
    this.request = request;
  }

  /** A room can still be seen while the database takes no writes, in the last phase that was stored. */
  async see(): Promise<Snapshot> {
    const seen = await this.look(async (_db, room) => room);
    const room = await this.queue.keepTime(seen).catch(() => seen);
    if (room.leader === this.player && nowIn(room) - room.reached > LEADER_NOTED_MS)
      this.noteLeader().catch(() => {});
    return room;
  }

  async read<Value>(work: (db: Reader, room: Snapshot) => Promise<Value>): Promise<Value> {
    await this.see();
    return this.look(work);
  }

  /** Gives the room as the work leaves it, if there still is one. */
  write(work: (db: Writer, room: Snapshot) => Promise<void>): Promise<Snapshot | undefined> {
    return this.writeAsAnyone(async (db, found) => {
      const room = this.admit(found);
      await work(db, room);
      if (room.leader === this.player) await changeRoom(db, room.code, { host_seen: nowIn(room) });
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
    const before = await this.asker.read((db) => this.load(db));
    if (before) await this.queue.keepTime(before);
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
    return answerWith(room, this.player, this.request);
  }

  private look<Value>(work: (db: Reader, room: Snapshot) => Promise<Value>): Promise<Value> {
    return this.asker.read(async (db, player) => {
      this.player = player;
      return work(db, this.snapshots.keep(this.admit(await this.load(db))));
    });
  }

  /** The note makes no new version, so it must not begin a phase. */
  private noteLeader(): Promise<void> {
    const note = async (db: Writer): Promise<void> => {
      const room = this.admit(await this.load(db));
      const now = nowIn(room);
      if (!isBehind(room, now))
        await db.updateTable("rooms").set({ host_seen: now }).where("code", "=", this.code).execute();
    };
    return this.asker.write(note, [lockOf(this.code)]);
  }

  private async load(db: Reader): Promise<Snapshot | undefined> {
    return (await this.snapshots.load(db, [this.code])).get(this.code);
  }

  private admit(room: Snapshot | undefined): Snapshot {
    if (!room || !isIn(room, this.player)) throw noSuchRoom();
    return room;
  }
}
