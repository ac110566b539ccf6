/** Opening, joining, playing in and running a room. */

import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Edition } from "../../languages/editions.ts";
import { JoiningSchema } from "../../protocol/groups.ts";
import {
  MOST_PLAYERS,
  MOST_ROUNDS,
  NearbySchema,
  NewRoomSchema,
  RoomChangeSchema,
  RoomCodeSchema,
  RoomMoveSchema,
  RoomSchema,
} from "../../protocol/rooms.ts";
import { API_PATH } from "../../protocol/site.ts";
import { checkNickname } from "../names.ts";
import { type Asker, type PlayerRoute, playerRoute, type Services } from "../players/asker.ts";
import { countWrongCode, ROOM_CODES, refuseIfGuessing } from "../players/codes.ts";
import type { LimitOptions } from "../post-limits.ts";
import { Problem } from "../problem.ts";
import type { Route } from "../route.ts";
import { checkHost, codeIn, noSuchRoom, RoomAccess } from "./access.ts";
import { printResults } from "./csv.ts";
import type { RoundPuzzle } from "./deal.ts";
import { Dealer } from "./dealer.ts";
import { roomLimits } from "./limits.ts";
import { startMoveQueue } from "./moves.ts";
import { nearbyRoots } from "./nearby.ts";
import {
  changeRoom,
  createRoom,
  deleteRoom,
  endRound,
  madeSetOf,
  refusal,
  reschedule,
  startRound,
  takeSeat,
  vacateSeat,
} from "./rooms.ts";
import { isHostAway, type Snapshot, Snapshots } from "./snapshots.ts";
import { Streams } from "./streams.ts";
import { printView } from "./view.ts";

export interface RoomOptions extends LimitOptions {
  readonly editions: readonly Edition[];
  /** The address that the server listens on. */
  readonly host: string;
}

export interface Rooms {
  readonly routes: readonly Route[];
  /** Streams never end by themselves, so a server that is stopping calls this first. */
  endStreams(): void;
  close(): Promise<void>;
}

/** What each takes in a database, at most. A room's is mostly its puzzle. */
const BYTES = { room: 100_000, seat: 1000, move: 60 };
const THE_ROOM = { description: "The room, as the asker may see it", name: "Room", schema: RoomSchema };
const NOT_IN_IT = { 404: "The asker is in no such room" };
const FOR_THE_HOST = { 403: "The asker is not the host", ...NOT_IN_IT };
const CANNOT_PLAY = { 409: "The server does not have the language" };
const NO_STORE = { "Cache-Control": "no-store" };

function viewFor({ player }: Asker, room: Snapshot | undefined): Response {
  if (!room) throw noSuchRoom();
  const headers = { ...NO_STORE, "Content-Type": "application/json" };
  return new Response(printView(room, player, Date.now()), { headers });
}

function checkMayStart(room: Snapshot, asker: Asker): void {
  const now = Date.now();
  if (!isHostAway(room, now)) checkHost(room, asker);
  if (now < room.ends) throw refusal(409, "round-running", "a round is under way");
  if (room.round >= MOST_ROUNDS)
    throw refusal(409, "too-many-rounds", `a room has ${MOST_ROUNDS} rounds at most`);
}

export function startRooms(
  { store, limits: { crowdOf } }: Services,
  options: RoomOptions,
  report: (line: string) => void,
): Rooms {
  const snapshots = new Snapshots();
  const access = new RoomAccess(snapshots);
  const streams = new Streams(store, snapshots, report);
  const dealer = new Dealer(options.editions);
  const playMove = startMoveQueue(store, snapshots);
  const limits = roomLimits(options);
  /** By room, so that a second press waits for the first one's deal. */
  const dealing = new Map<string, Promise<RoundPuzzle>>();

  const route = <Body = undefined>({ path, handle, ...rest }: PlayerRoute<Body>): Route =>
    playerRoute<Body>(store, {
      ...rest,
      path: `/${API_PATH}rooms${path}`,
      hasOwnLimits: true,
      handle(asker, body) {
        limits.countRequest(asker.request);
        return handle(asker, body);
      },
    });

  const routes = [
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
      method: "get",
      path: "/{code}",
      operationId: "getRoom",
      answer: THE_ROOM,
      refusals: NOT_IN_IT,
      handle: async (asker) => viewFor(asker, await access.see(asker)),
    }),

    route({
      method: "get",
      path: "/{code}/events",
      operationId: "watchRoom",
      answer: {
        description:
          "Server-sent events, each with the room as its data: one at once, and then as it changes",
      },
      refusals: NOT_IN_IT,
      async handle(asker) {
        limits.countStream(asker.response);
        streams.open(await access.see(asker), asker.player, asker.response);
        return RESPONSE_ALREADY_SENT;
      },
    }),

    route({
      method: "post",
      path: "/{code}/players",
      operationId: "joinRoom",
      description: "Joining again keeps the seat, and only changes the nickname.",
      body: { name: "Joining", schema: JoiningSchema },
      answer: THE_ROOM,
      refusals: {
        403: "The room is locked, or the host has removed the asker",
        404: "No open room has that code",
        409: `The nickname looks like another player's, or the room has ${MOST_PLAYERS} players`,
      },
      async handle(asker, body) {
        const nickname = await checkNickname(body.nickname);
        const crowd = crowdOf(asker.request);
        const joining = (): Promise<Snapshot | undefined> =>
          access.writeAsAnyone(
            asker,
            async (db, room) => {
              const isGuess =
                crowd !== undefined && room?.host !== asker.player && !room?.seats.has(asker.player);
              if (isGuess) await refuseIfGuessing(db, crowd, ROOM_CODES);
              if (room) return takeSeat(db, room, asker.player, nickname);
              if (isGuess) await countWrongCode(db, crowd, ROOM_CODES);
              throw noSuchRoom();
            },
            crowd === undefined ? [] : [`guesses of ${crowd}`],
          );
        return viewFor(asker, await limits.countStorage(asker.request, BYTES.seat, joining));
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
      path: "/{code}/moves",
      operationId: "playInRoom",
      description:
        "One of `word`, `hint` and `finish`. It is timed by the server, and answered once it is stored.",
      body: { name: "RoomMove", schema: RoomMoveSchema },
      answer: THE_ROOM,
      refusals: {
        403: "The asker is the host, and has no seat",
        422: "The game refuses the move, and `refusal` has the library's code",
        ...NOT_IN_IT,
      },
      async handle(asker, move) {
        const { player, request } = asker;
        limits.countMove(player);
        const moving = async (): Promise<Snapshot> => {
          const played = await playMove({ code: codeIn(asker), player, move, arrived: Date.now() });
          if (played.refusal)
            throw new Problem(422, `the move is refused: ${played.refusal}`, {}, played.refusal);
          if (played.room) return played.room;
          await access.see(asker);
          throw new Problem(403, "join the room with a nickname first");
        };
        return viewFor(asker, await limits.countStorage(request, BYTES.move, moving));
      },
    }),

    route({
      method: "post",
      path: "/{code}",
      operationId: "changeRoom",
      description: "Locks or unlocks the room, or changes what its next rounds are.",
      body: { name: "RoomChange", schema: RoomChangeSchema },
      answer: THE_ROOM,
      refusals: { ...FOR_THE_HOST, ...CANNOT_PLAY },
      async handle(asker, { locked, next }) {
        const seen = await access.see(asker);
        checkHost(seen, asker);
        const schedule = next && (await dealer.schedule(next, seen.language));
        const changed = await access.write(asker, async (db, room) => {
          checkHost(room, asker);
          if (locked !== undefined) await changeRoom(db, room.code, { locked: Number(locked) });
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
      path: "/{code}/players/{id}",
      operationId: "removePlayer",
      description: "A player leaves, or the host removes one, who then cannot join again.",
      answer: { status: 204, description: "The seat is gone, with its words and scores" },
      refusals: {
        403: "The asker is neither that player nor the host",
        404: "There is no such room or player",
      },
      handle: (asker) =>
        access.write(asker, async (db, room) => {
          const [player, seat] = [...room.seats].find(([, { id }]) => id === asker.param("id")) ?? [];
          if (!seat) throw new Problem(404, "the room has no such player");
          if (player !== asker.player) checkHost(room, asker);
          await vacateSeat(db, room.code, seat.id, player !== asker.player);
        }),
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
        return { roots: nearbyRoots(asker.request, options.host) };
      },
    }),
  ];
  return { routes, endStreams: () => streams.close(), close: () => dealer.close() };
}
