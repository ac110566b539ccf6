/** Players join rooms in mid-round, send words through one process, and listen for them through another. */
import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import { wordsLogged } from "../../core/moves.ts";
import { COUNTDOWN_MS, LONGEST_ROUND_SECONDS, type Room } from "../../protocol/rooms.ts";
import type { TestDatabase } from "../databases.ts";
import { ordinaryWords, watchRoom } from "../rooms.ts";
import { type Activity, anyOf, call, Unavailable } from "./activity.ts";

const SEATS = 12;
/** Every dealt board has more words than this. */
const WORDS_A_ROOM = 40;
/** A room is left well before its round could end. */
const ROOM_USED_MS = 60_000;
const HEARD_WITHIN_MS = 15_000;

interface Table {
  readonly code: string;
  readonly startsAt: number;
  /** Each seat keeps the words that the server has acknowledged. */
  readonly seats: readonly { readonly player: string; readonly acknowledged: Set<string> }[];
  words?: string[];
}

export async function roomsActivity(server: string, database: TestDatabase): Promise<Activity> {
  const open = async (at: string): Promise<Table> => {
    const leader = randomUUID();
    const plan = { game: "cheatle", seconds: LONGEST_ROUND_SECONDS };
    const { code } = await call<{ code: string }>(at, "rooms", plan, { player: leader });
    const { round } = await call<Room>(at, `rooms/${code}/rounds`, undefined, {
      player: leader,
      method: "POST",
    });
    const seats = Array.from({ length: SEATS }, () => ({
      player: randomUUID(),
      acknowledged: new Set<string>(),
    }));
    return { code, startsAt: round?.startsAt ?? 0, seats };
  };
  const first = await open(server);
  // The first round is moved back past its countdown, so that the load can begin at once.
  await database.execute(
    `update rooms set starts = starts - ${COUNTDOWN_MS}, version = version + 1 where code = '${first.code}'`,
  );
  const tables = [{ ...first, startsAt: first.startsAt - COUNTDOWN_MS - 1 }];
  let opening = false;

  return {
    needsClock: true,
    async act(servers, random) {
      const any = (): string => anyOf(servers, random);
      if (!opening && Date.now() > (tables.at(-1) as Table).startsAt + ROOM_USED_MS) {
        opening = true;
        tables.push(
          await open(any()).finally(() => {
            opening = false;
          }),
        );
      }
      const table = tables.findLast(({ startsAt }) => startsAt < Date.now()) as Table;
      const seat = anyOf(table.seats, random);
      const [{ player, acknowledged }, path] = [seat, `rooms/${table.code}`];
      const nickname = `No. ${table.seats.indexOf(seat)}`;
      const { board = "" } = await call<Room>(any(), `${path}/players`, { nickname }, { player });
      table.words ??= await ordinaryWords(board);
      const word = anyOf(table.words.slice(0, WORDS_A_ROOM), random);

      const stream = await watchRoom(any(), player, table.code).catch((error: Error) =>
        Promise.reject(new Unavailable(`the stream got no answer: ${error.message}`)),
      );
      const giveUp = setTimeout(() => stream.request.destroy(), HEARD_WITHIN_MS);
      try {
        ok([200, 503].includes(stream.status), `the stream got ${stream.status}`);
        // A word that was sent before is refused, and must be there all the same.
        await call(any(), `${path}/moves`, { word }, { player, allowing: 422 });
        const { you } = await call<Room>(any(), path, undefined, { player });
        ok(wordsLogged(you).includes(word), `a stale room: it lacks ${word}`);
        acknowledged.add(word);
        if (!(await stream.until((room) => wordsLogged(room.you).includes(word))))
          throw new Unavailable("the stream ended without the word");
      } finally {
        clearTimeout(giveUp);
        stream.request.destroy();
      }
    },

    async verify(servers) {
      for (const { code, seats } of tables) {
        for (const { player, acknowledged } of seats.filter((seat) => seat.acknowledged.size > 0)) {
          const views = await Promise.all(
            servers.map((each) => call<Room>(each, `rooms/${code}`, undefined, { player })),
          );
          const { players, you } = views[0] as Room;
          for (const other of views) deepStrictEqual([other.players, other.you], [players, you]);
          const words = wordsLogged(you);
          strictEqual(new Set(words).size, words.length, "a word counted twice");
          for (const word of acknowledged) ok(words.includes(word), `${word} was lost`);
        }
      }
    },
  };
}
