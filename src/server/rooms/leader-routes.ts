/** These routes let a leader open and run a room. The API and the pages call the leader its "host". */
import { Hono } from "hono";
import {
  MOST_ROUNDS,
  NearbySchema,
  NewRoomSchema,
  type Plan,
  RoomChangeSchema,
  RoomCodeSchema,
} from "../../protocol/rooms.ts";
import { checkBody, type Env, json, jsonBody, operation, type Routes } from "../http/route.ts";
import type { RoundPuzzle } from "../puzzles/rounds.ts";
import type { Writer } from "../store/store.ts";
import type { RoomAccess } from "./access.ts";
import { isLeaderAway, nowIn } from "./clock.ts";
import { printResults, readRounds, SheetSchema } from "./csv.ts";
import type { Dealer } from "./dealer.ts";
import { nearbyRoots } from "./nearby.ts";
import { BYTES, NOT_IN_IT, type RoomParts, THE_ROOM } from "./parts.ts";
import {
  changeLength,
  changeRoom,
  createRoom,
  deleteRoom,
  differsOnlyInLength,
  endRound,
  madeSetOf,
  refusal,
  refuseIfManyOpen,
  reschedule,
  startRound,
} from "./rooms.ts";
import { readmitAll } from "./seats.ts";
import type { Snapshot } from "./snapshots.ts";

const FOR_THE_LEADER = { 403: "The asker is not the host", ...NOT_IN_IT };
const CANNOT_PLAY = { 409: "The server does not have the language" };

function checkMayStart(room: Snapshot, access: RoomAccess): void {
  if (!isLeaderAway(room, nowIn(room))) access.checkLeader(room);
  if (room.reached < room.ends) throw refusal(409, "round-running", "a round is under way");
  if (room.round >= MOST_ROUNDS)
    throw refusal(409, "too-many-rounds", `a room has ${MOST_ROUNDS} rounds at most`);
}

/** The server listens on `serverAddress`. */
export function leaderRoutes(
  { limits, offers, asPlayer, accessFor }: RoomParts,
  dealer: Dealer,
  serverAddress: string,
): Routes {
  const routes = new Hono<Env>();
  /** The deals under way are kept by room, so that a second press waits for the first one's deal. */
  const dealing = new Map<string, Promise<RoundPuzzle>>();

  routes.post(
    "/rooms",
    operation("makeRoom", {
      201: json("RoomCode", RoomCodeSchema, "The code of a room that the asker hosts"),
      ...CANNOT_PLAY,
    }),
    asPlayer,
    jsonBody("NewRoom", NewRoomSchema),
    async (c) => {
      const { asker } = c.var;
      const plan = c.req.valid("json");
      const { language, ...schedule } = await dealer.schedule(plan, plan.language);
      const bucket = limits.bucketOf(asker.address);
      const open = async (db: Writer, leader: string): Promise<string> => {
        if (bucket !== undefined) await refuseIfManyOpen(db, limits, leader, bucket);
        return createRoom(db, leader, bucket, language, schedule, plan.friendlyNames);
      };
      const code = await limits.roomBytes.spendOn(asker, BYTES.room, () =>
        asker.write(open, [`rooms of ${bucket}`]),
      );
      return c.json({ code }, 201);
    },
  );

  routes.post(
    "/rooms/:code/rounds",
    operation(
      "startRound",
      { ...THE_ROOM, ...FOR_THE_LEADER, 409: `A round is under way, or the room has had ${MOST_ROUNDS}` },
      {
        description:
          "The host starts the next round, after a countdown. While `hostAway` is true, any player may.",
      },
    ),
    asPlayer,
    async (c) => {
      const access = accessFor(c);
      const { seen, set } = await access.read(async (db, room) => {
        checkMayStart(room, access);
        return { seen: room, set: room.next.made && (await madeSetOf(db, room.code)) };
      });
      const key = `${seen.code} ${seen.round} ${JSON.stringify(seen.next)}`;
      const deal = dealing.get(key) ?? dealer.deal(seen.language, { next: seen.next, set });
      dealing.set(key, deal);
      const puzzle = await deal.finally(() => dealing.delete(key));
      const started = await access.write(async (db, room) => {
        checkMayStart(room, access);
        if (room.round !== seen.round || JSON.stringify(room.next) !== JSON.stringify(seen.next))
          throw refusal(409, "round-running", "the room changed while its board was dealt");
        await startRound(db, room, puzzle);
      });
      return access.show(started);
    },
  );

  routes.post(
    "/rooms/:code",
    operation(
      "changeRoom",
      { ...THE_ROOM, ...FOR_THE_LEADER, ...CANNOT_PLAY },
      {
        description:
          "Locks the room, changes its next rounds or how it names players, or lets removed players back. A `next` that differs from a made puzzle under way only in its `seconds` keeps that puzzle's place.",
      },
    ),
    asPlayer,
    jsonBody("RoomChange", RoomChangeSchema),
    async (c) => {
      const [access, { locked, next, seconds, friendlyNames, readmit }] = [accessFor(c), c.req.valid("json")];
      const seen = await access.see();
      access.checkLeader(seen);
      const length = seconds ?? next?.seconds;
      const schedule =
        next && (await dealer.schedule({ ...next, seconds: length ?? next.seconds }, seen.language));
      // The schema fills in a length, but only one that was sent can be what the leader means to change.
      const mayKeepPuzzle =
        next?.made !== "" && (await c.req.json<{ next?: Plan }>()).next?.seconds !== undefined;
      const changed = await access.writeAsLeader(async (db, room) => {
        const { code } = room;
        if (locked !== undefined) await changeRoom(db, code, { locked: Number(locked) });
        if (readmit) await readmitAll(db, code);
        if (friendlyNames !== undefined)
          await changeRoom(db, code, { friendly_names: Number(friendlyNames) });
        if (schedule && !(mayKeepPuzzle && (await differsOnlyInLength(db, room, schedule))))
          await reschedule(db, code, schedule);
        else if (length) await changeLength(db, room, length);
      });
      return access.show(changed);
    },
  );

  routes.post(
    "/rooms/:code/end",
    operation(
      "endRound",
      { ...THE_ROOM, ...FOR_THE_LEADER },
      { description: "Ends the round that is under way, if there is one." },
    ),
    asPlayer,
    async (c) => {
      const access = accessFor(c);
      return access.show(await access.writeAsLeader(endRound));
    },
  );

  routes.delete(
    "/rooms/:code",
    operation("closeRoom", { 204: "The room is gone, with its nicknames and results", ...FOR_THE_LEADER }),
    asPlayer,
    async (c) => {
      await accessFor(c).writeAsLeader((db, { code }) => deleteRoom(db, code));
      return c.body(null, 204);
    },
  );

  routes.get(
    "/rooms/:code/results",
    operation(
      "getRoomResults",
      {
        200: "Every round's results, as CSV",
        400: "The separator is neither `,` nor `;`",
        ...FOR_THE_LEADER,
      },
      {
        description:
          "For a person's spreadsheet, add `?language=de&separator=;`: headings in that language, and words as they are spelled.",
      },
    ),
    asPlayer,
    async (c) => {
      const [access, sheet] = [accessFor(c), checkBody(SheetSchema, c.req.query())];
      const { room, rounds } = await access.read(async (db, seen) => {
        access.checkLeader(seen);
        return { room: seen, rounds: await readRounds(db, seen) };
      });
      return c.body(await printResults(offers, room, rounds, sheet), 200, {
        "Content-Type": "text/csv; charset=utf-8",
      });
    },
  );

  const nearby =
    "The server's addresses on its own networks, if it listens there and the host is at its machine";
  routes.get(
    "/rooms/:code/nearby",
    operation("getNearbyRoots", { 200: json("Nearby", NearbySchema, nearby), ...FOR_THE_LEADER }),
    asPlayer,
    async (c) => {
      const access = accessFor(c);
      access.checkLeader(await access.see());
      return c.json({ roots: nearbyRoots(c.env.incoming, serverAddress) });
    },
  );
  return routes;
}
