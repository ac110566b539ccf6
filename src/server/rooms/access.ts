/** The one way from a request to its room. To anyone who is not in it, a room is exactly as if it did not exist. */
import { HOST_AWAY_MS, readRoomCode } from "../../protocol/rooms.ts";
import type { Asker } from "../players/asker.ts";
import { Problem } from "../problem.ts";
import type { Locks } from "../store/database.ts";
import type { Reader, Writer } from "../store/store.ts";
import { changeRoom, lockOf } from "./rooms.ts";
import { isIn, type Snapshot, type Snapshots } from "./snapshots.ts";

/** A host's reads are written down no more often than this. */
const HOST_NOTED_MS = HOST_AWAY_MS / 4;

export function noSuchRoom(): Problem {
  return new Problem(404, "you are in no room with that code");
}

/** What is not a code is not looked up: PostgreSQL refuses some characters outright. */
export function codeIn({ param }: Asker): string {
  return readRoomCode(param("code")) ?? "";
}

export function checkHost(room: Snapshot, { player }: Asker): void {
  if (room.host !== player) throw new Problem(403, "only the room's host may do that");
}

export class RoomAccess {
  private readonly snapshots: Snapshots;

  constructor(snapshots: Snapshots) {
    this.snapshots = snapshots;
  }

  async see(asker: Asker): Promise<Snapshot> {
    const room = await this.read(asker, async (_db, seen) => seen);
    // Not waited for, so that a room can still be read while the database takes no writes.
    if (room.host === asker.player && Date.now() - room.hostSeen > HOST_NOTED_MS)
      this.write(asker, async () => {}).catch(() => {});
    return room;
  }

  read<Value>(asker: Asker, work: (db: Reader, room: Snapshot) => Promise<Value>): Promise<Value> {
    return asker.read(async (db) => work(db, this.snapshots.keep(admit(await this.load(db, asker), asker))));
  }

  /** Gives the room as the work leaves it, if there still is one. */
  write(asker: Asker, work: (db: Writer, room: Snapshot) => Promise<void>): Promise<Snapshot | undefined> {
    return this.writeAsAnyone(asker, async (db, found) => {
      const room = admit(found, asker);
      await work(db, room);
      if (room.host === asker.player) await changeRoom(db, room.code, { host_seen: Date.now() });
    });
  }

  /** The same for someone who need not be in the room, which need not exist. */
  async writeAsAnyone(
    asker: Asker,
    work: (db: Writer, room: Snapshot | undefined) => Promise<void>,
    locks: Locks = [],
  ): Promise<Snapshot | undefined> {
    const after = await asker.write(
      async (db) => {
        await work(db, await this.load(db, asker));
        return this.load(db, asker);
      },
      [lockOf(codeIn(asker)), ...locks],
    );
    return after && this.snapshots.keep(after);
  }

  private async load(db: Reader, asker: Asker): Promise<Snapshot | undefined> {
    const code = codeIn(asker);
    return (await this.snapshots.load(db, [code])).get(code);
  }
}

function admit(room: Snapshot | undefined, { player }: Asker): Snapshot {
  if (!room || !isIn(room, player)) throw noSuchRoom();
  return room;
}
