/** Joining, watching, playing in and leaving a room. */

import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { JoiningSchema } from "../../protocol/groups.ts";
import { MOST_PLAYERS, RoomMoveSchema } from "../../protocol/rooms.ts";
import { checkNickname } from "../names.ts";
import { countWrongCode, ROOM_CODES, refuseIfGuessing } from "../players/codes.ts";
import { Problem } from "../problem.ts";
import type { Route } from "../route.ts";
import { checkHost, codeIn, noSuchRoom } from "./access.ts";
import type { PlayMove } from "./moves.ts";
import { BYTES, NOT_IN_IT, type RoomParts, THE_ROOM, viewFor } from "./parts.ts";
import { takeSeat, vacateSeat } from "./rooms.ts";
import type { Snapshot } from "./snapshots.ts";
import type { Streams } from "./streams.ts";

export function seatRoutes(
  { route, access, limits, crowdOf }: RoomParts,
  streams: Streams,
  playMove: PlayMove,
): Route[] {
  return [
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
  ];
}
