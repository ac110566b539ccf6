/** These routes let a player join, watch, play in and leave a room. */

import { finished } from "node:stream";
import { Hono } from "hono";
import { JoiningSchema } from "../../protocol/groups.ts";
import { MOST_PLAYERS, NamingSchema, RoomEntrySchema, RoomMoveSchema } from "../../protocol/rooms.ts";
import { Problem } from "../http/problem.ts";
import { checkBody, type Env, json, jsonBody, operation, type Routes } from "../http/route.ts";
import type { Asker } from "../players/asker.ts";
import { guessAt } from "../players/guesses.ts";
import type { Writer } from "../store/store.ts";
import { noSuchRoom, type RoomAccess } from "./access.ts";
import { receiptFor, wantsBrief } from "./answers.ts";
import { hasCounted, type MoveQueue } from "./moves.ts";
import { checkRoomNickname } from "./nicknames.ts";
import { BYTES, NOT_IN_IT, type RoomParts, THE_ROOM } from "./parts.ts";
import { leaveSeat, renameSeat, takeSeat, vacateSeat } from "./seats.ts";
import { isIn, type Seat, type Snapshot } from "./snapshots.ts";
import type { Streams } from "./streams.ts";

const NO_OPEN_ROOM = { 404: "No open room has that code" };

function seatIn({ seats }: Snapshot, id: string | undefined): Seat {
  const seat = [...seats.values()].find((each) => each.id === id);
  if (!seat) throw new Problem(404, "the room has no such player");
  return seat;
}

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

  /** Does some work in a room that the asker need not be in. A wrong code counts against them. */
  function knock(
    access: RoomAccess,
    asker: Asker,
    work?: (db: Writer, room: Snapshot) => Promise<void>,
  ): Promise<Snapshot | undefined> {
    const guess = guessAt(limits, asker, "room", access.code);
    return access.writeAsAnyone(async (db, room) => {
      if (!room || !isIn(room, access.player)) await guess.check(db, room !== undefined);
      if (!room) throw noSuchRoom();
      await work?.(db, room);
    }, guess.locks);
  }

  routes.get(
    "/rooms/:code/entry",
    operation("getRoomEntry", {
      200: json("RoomEntry", RoomEntrySchema, "What a player must know to join"),
      ...NO_OPEN_ROOM,
    }),
    asPlayer,
    async (c) => c.json({ friendlyNames: (await knock(accessFor(c), c.var.asker))?.friendlyNames === true }),
  );

  routes.post(
    "/rooms/:code/players",
    operation(
      "joinRoom",
      {
        ...THE_ROOM,
        403: "The room is locked, or the host has removed the asker",
        ...NO_OPEN_ROOM,
        409: `The nickname looks like another player's, or the room has ${MOST_PLAYERS} players`,
      },
      {
        description:
          "Joining again keeps the seat, and only changes a nickname that was not given. A room with `friendlyNames` needs no nickname. A rude one is 400, with the refusal `rude`.",
      },
    ),
    asPlayer,
    jsonBody("Joining", JoiningSchema, (body) => ({
      nickname: checkBody(NamingSchema, body).nickname ?? "",
    })),
    async (c) => {
      const [access, { asker }] = [accessFor(c), c.var];
      const { nickname } = c.req.valid("json");
      const typed = nickname ? await checkRoomNickname(nickname) : undefined;
      const join = (db: Writer, room: Snapshot): Promise<void> => takeSeat(db, room, access.player, typed);
      return access.show(await limits.roomBytes.spendOn(asker, BYTES.seat, () => knock(access, asker, join)));
    },
  );

  routes.post(
    "/rooms/:code/players/:id",
    operation(
      "renamePlayer",
      {
        ...THE_ROOM,
        403: "The asker is not the host",
        404: "There is no such room or player",
        409: "The nickname looks like another player's",
      },
      {
        description:
          "The host gives a player the `nickname`, or else a friendly one. The player cannot change it.",
      },
    ),
    asPlayer,
    jsonBody("Naming", NamingSchema),
    async (c) => {
      const [access, { nickname }] = [accessFor(c), c.req.valid("json")];
      const chosen = nickname === undefined ? undefined : await checkRoomNickname(nickname);
      return access.show(
        await access.writeAsLeader((db, room) =>
          renameSeat(db, room, seatIn(room, c.req.param("id")).id, chosen),
        ),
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
        204: "The player is out of the room",
        403: "The asker is neither that player nor the host",
        404: "There is no such room or player",
      },
      {
        description:
          "A player leaves, and stays in the results of any finished round. Or the host removes one, who loses their results and cannot join again.",
      },
    ),
    asPlayer,
    async (c) => {
      const access = accessFor(c);
      await access.write(async (db, room) => {
        const seat = seatIn(room, c.req.param("id"));
        if (seat === room.seats.get(access.player)) return leaveSeat(db, room, seat);
        access.checkLeader(room);
        await vacateSeat(db, room.code, seat.id, { removed: 1 });
      });
      return c.body(null, 204);
    },
  );
  return routes;
}
