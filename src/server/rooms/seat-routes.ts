/** These routes let a player join, watch, play in and leave a room. */

import { finished } from "node:stream";
import { Hono } from "hono";
import { JoiningSchema } from "../../protocol/groups.ts";
import { MOST_PLAYERS, RoomMoveSchema } from "../../protocol/rooms.ts";
import { Problem } from "../http/problem.ts";
import { type Env, jsonBody, operation, type Routes } from "../http/route.ts";
import { guessAt } from "../players/guesses.ts";
import { checkNickname } from "../players/names.ts";
import type { Writer } from "../store/store.ts";
import { noSuchRoom } from "./access.ts";
import { receiptFor, wantsBrief } from "./answers.ts";
import { hasCounted, type MoveQueue } from "./moves.ts";
import { BYTES, NOT_IN_IT, type RoomParts, THE_ROOM } from "./parts.ts";
import { takeSeat, vacateSeat } from "./rooms.ts";
import { isIn, type Snapshot } from "./snapshots.ts";
import type { Streams } from "./streams.ts";

export function seatRoutes(
  { limits, asPlayer, accessFor }: RoomParts,
  streams: Streams,
  moves: MoveQueue,
): Routes {
  const routes = new Hono<Env>();

  routes.get("/rooms/:code", operation("getRoom", { ...THE_ROOM, ...NOT_IN_IT }), asPlayer, async (c) => {
    const access = accessFor(c);
    return access.show(await access.see());
  });

  routes.get(
    "/rooms/:code/events",
    operation("watchRoom", {
      200: "Server-sent events, each with the room as its data: one at once, and then as it changes",
      ...NOT_IN_IT,
    }),
    asPlayer,
    async (c) => {
      const [access, { asker }, { outgoing }] = [accessFor(c), c.var, c.env];
      await limits.streams.spend(asker);
      finished(outgoing, () => void limits.streams.refund(asker));
      const room = await access.see();
      const watcher = { player: access.player, credential: asker.credential, isBrief: wantsBrief(c.req) };
      return streams.open(room, watcher, outgoing);
    },
  );

  routes.post(
    "/rooms/:code/players",
    operation(
      "joinRoom",
      {
        ...THE_ROOM,
        403: "The room is locked, or the host has removed the asker",
        404: "No open room has that code",
        409: `The nickname looks like another player's, or the room has ${MOST_PLAYERS} players`,
      },
      { description: "Joining again keeps the seat, and only changes the nickname." },
    ),
    asPlayer,
    jsonBody("Joining", JoiningSchema),
    async (c) => {
      const [access, { asker }] = [accessFor(c), c.var];
      const nickname = await checkNickname(c.req.valid("json").nickname);
      const guess = guessAt(limits, asker, "room", access.code);
      const join = async (db: Writer, room: Snapshot | undefined): Promise<void> => {
        if (!room || !isIn(room, access.player)) await guess.check(db, room !== undefined);
        if (!room) throw noSuchRoom();
        await takeSeat(db, room, access.player, nickname);
      };
      return access.show(
        await limits.roomBytes.spendOn(asker, BYTES.seat, () => access.writeAsAnyone(join, guess.locks)),
      );
    },
  );

  routes.post(
    "/rooms/:code/moves",
    operation(
      "playInRoom",
      {
        ...THE_ROOM,
        ...NOT_IN_IT,
        403: "The asker is the host, and has no seat",
        422: "The game refuses the move, and `refusal` has the library's code",
      },
      {
        description:
          "One of `word`, `hint` and `finish`. It is timed by the server, and answered once it is stored.",
      },
    ),
    asPlayer,
    jsonBody("RoomMove", RoomMoveSchema),
    async (c) => {
      const [access, { asker }] = [accessFor(c), c.var];
      const [move, isBrief] = [c.req.valid("json"), wantsBrief(c.req)];
      await limits.moves.spend(asker);
      const play = async (): Promise<Snapshot> => {
        const { room, player, refusal } = await moves.play(access.code, {
          credential: asker.credential,
          move,
        });
        if (!room || !player) {
          await access.see();
          throw new Problem(403, "join the room with a nickname first");
        }
        access.player = player;
        if (!refusal) return room;
        // A page tells its player which words came too late, and an earlier try of this one may have been in time.
        const isRepeat =
          isBrief && refusal === "time-up" && (await asker.read((db) => hasCounted(db, room, player, move)));
        const cause = isRepeat ? "already-found" : refusal;
        throw new Problem(422, `the move is refused: ${cause}`, {}, cause);
      };
      const room = await limits.roomBytes.spendOn(asker, BYTES.move, play);
      return isBrief ? receiptFor(room, access.player) : access.show(room);
    },
  );

  routes.delete(
    "/rooms/:code/players/:id",
    operation(
      "removePlayer",
      {
        204: "The seat is gone, with its words and scores",
        403: "The asker is neither that player nor the host",
        404: "There is no such room or player",
      },
      { description: "A player leaves, or the host removes one, who then cannot join again." },
    ),
    asPlayer,
    async (c) => {
      const access = accessFor(c);
      await access.write(async (db, room) => {
        const [player, seat] = [...room.seats].find(([, { id }]) => id === c.req.param("id")) ?? [];
        if (!seat) throw new Problem(404, "the room has no such player");
        const isRemoval = player !== access.player;
        if (isRemoval) access.checkLeader(room);
        await vacateSeat(db, room.code, seat.id, isRemoval);
      });
      return c.body(null, 204);
    },
  );
  return routes;
}
