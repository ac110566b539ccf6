/** Opening and running a room. */
import {
  MOST_ROUNDS,
  NearbySchema,
  NewRoomSchema,
  RoomChangeSchema,
  RoomCodeSchema,
} from "../../protocol/rooms.ts";
import type { Asker } from "../players/asker.ts";
import type { Route } from "../route.ts";
import { checkHost } from "./access.ts";
import { printResults } from "./csv.ts";
import type { RoundPuzzle } from "./deal.ts";
import type { Dealer } from "./dealer.ts";
import { nearbyRoots } from "./nearby.ts";
import { BYTES, NO_STORE, NOT_IN_IT, type RoomParts, THE_ROOM, viewFor } from "./parts.ts";
import {
  changeRoom,
  createRoom,
  deleteRoom,
  endRound,
  madeSetOf,
  readmitAll,
  refusal,
  reschedule,
  startRound,
} from "./rooms.ts";
import { isHostAway, type Snapshot } from "./snapshots.ts";

const FOR_THE_HOST = { 403: "The asker is not the host", ...NOT_IN_IT };
const CANNOT_PLAY = { 409: "The server does not have the language" };

function checkMayStart(room: Snapshot, asker: Asker): void {
  const now = Date.now();
  if (!isHostAway(room, now)) checkHost(room, asker);
  if (now < room.ends) throw refusal(409, "round-running", "a round is under way");
  if (room.round >= MOST_ROUNDS)
    throw refusal(409, "too-many-rounds", `a room has ${MOST_ROUNDS} rounds at most`);
}

/** `listeningOn` is the server's own address. */
export function hostRoutes(
  { route, access, limits, crowdOf }: RoomParts,
  dealer: Dealer,
  listeningOn: string,
): Route[] {
  /** By room, so that a second press waits for the first one's deal. */
  const dealing = new Map<string, Promise<RoundPuzzle>>();

  return [
    route({
      method: "post",
      path: "",
      operationId: "makeRoom",
      body: { name: "NewRoom", schema: NewRoomSchema },
      answer: {
        status: 201,
        description: "The code of a room that the asker hosts",
        name: "RoomCode",
        schema: RoomCodeSchema,
      },
      refusals: CANNOT_PLAY,
      async handle({ player, request, write }, plan) {
        const { language, ...schedule } = await dealer.schedule(plan, plan.language);
        const crowd = crowdOf(request);
        const code = await limits.countStorage(request, BYTES.room, () =>
          write((db) => createRoom(db, player, crowd, language, schedule), [`rooms of ${crowd}`]),
        );
        return { code };
      },
    }),

    route({
      method: "post",
      path: "/{code}/rounds",
      operationId: "startRound",
      description:
        "The host starts the next round, after a countdown. While `hostAway` is true, any player may.",
      answer: THE_ROOM,
      refusals: { ...FOR_THE_HOST, 409: `A round is under way, or the room has had ${MOST_ROUNDS}` },
      async handle(asker) {
        const { seen, set } = await access.read(asker, async (db, room) => {
          checkMayStart(room, asker);
          return { seen: room, set: room.next.made && (await madeSetOf(db, room.code)) };
        });
        const key = `${seen.code} ${seen.round} ${JSON.stringify(seen.next)}`;
        const deal = dealing.get(key) ?? dealer.deal(seen.language, { next: seen.next, set });
        dealing.set(key, deal);
        const puzzle = await deal.finally(() => dealing.delete(key));
        const started = await access.write(asker, async (db, room) => {
          checkMayStart(room, asker);
          if (room.round !== seen.round || JSON.stringify(room.next) !== JSON.stringify(seen.next))
            throw refusal(409, "round-running", "the room changed while its board was dealt");
          await startRound(db, room, puzzle);
        });
        return viewFor(asker, started);
      },
    }),

    route({
      method: "post",
      path: "/{code}",
      operationId: "changeRoom",
      description:
        "Locks or unlocks the room, changes what its next rounds are, or lets removed players back.",
      body: { name: "RoomChange", schema: RoomChangeSchema },
      answer: THE_ROOM,
      refusals: { ...FOR_THE_HOST, ...CANNOT_PLAY },
      async handle(asker, { locked, next, readmit }) {
        const seen = await access.see(asker);
        checkHost(seen, asker);
        const schedule = next && (await dealer.schedule(next, seen.language));
        const changed = await access.write(asker, async (db, room) => {
          checkHost(room, asker);
          if (locked !== undefined) await changeRoom(db, room.code, { locked: Number(locked) });
          if (readmit) await readmitAll(db, room.code);
          if (schedule) await reschedule(db, room.code, schedule);
        });
        return viewFor(asker, changed);
      },
    }),

    route({
      method: "post",
      path: "/{code}/end",
      operationId: "endRound",
      description: "Ends the round that is being played, if there is one.",
      answer: THE_ROOM,
      refusals: FOR_THE_HOST,
      async handle(asker) {
        const ended = await access.write(asker, async (db, room) => {
          checkHost(room, asker);
          await endRound(db, room);
        });
        return viewFor(asker, ended);
      },
    }),

    route({
      method: "delete",
      path: "/{code}",
      operationId: "closeRoom",
      answer: { status: 204, description: "The room is gone, with its nicknames and results" },
      refusals: FOR_THE_HOST,
      handle: (asker) =>
        access.write(asker, async (db, room) => {
          checkHost(room, asker);
          await deleteRoom(db, room.code);
        }),
    }),

    route({
      method: "get",
      path: "/{code}/results",
      operationId: "getRoomResults",
      answer: { description: "Every round's results, as CSV" },
      refusals: FOR_THE_HOST,
      handle: (asker) =>
        access.read(asker, async (db, room) => {
          checkHost(room, asker);
          const headers = { ...NO_STORE, "Content-Type": "text/csv; charset=utf-8" };
          return new Response(await printResults(db, room), { headers });
        }),
    }),

    route({
      method: "get",
      path: "/{code}/nearby",
      operationId: "getNearbyRoots",
      answer: {
        description:
          "The server's addresses on its own networks, if it listens there and the host is at its machine",
        name: "Nearby",
        schema: NearbySchema,
      },
      refusals: FOR_THE_HOST,
      async handle(asker) {
        checkHost(await access.see(asker), asker);
        return { roots: nearbyRoots(asker.request, listeningOn) };
      },
    }),
  ];
}
