/** Full classes entering words, and how long each word takes to reach every screen of its room. */
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "../src/core/numbers.ts";
import { COUNTDOWN_MS, type Room } from "../src/protocol/rooms.ts";
import { hashSecret } from "../src/server/players/credentials.ts";
import { askAs } from "../src/testing/api.ts";
import { type DatabaseKind, POSTGRES, SQLITE, type TestDatabase } from "../src/testing/databases.ts";
import { ordinaryWords } from "../src/testing/rooms.ts";
import { serve } from "../src/testing/wordgrid.ts";
import { figure, median, type Row } from "./measure.ts";
import { busySeconds, peakMegabytes } from "./memory.ts";
import { HOST_CALL_MS, Phone, Pool, versionIn } from "./phone.ts";
import { benchRoomTraffic, WORD_EVERY_MS } from "./room-traffic.ts";

const PLAYERS = 30;
const WORDS_EACH = 8;
const TARGET_MS = 500;
/** A word that is not on every screen this long after the last was due counts as never there. */
const LAST_CALL_MS = 10_000;

interface Classroom {
  readonly code: string;
  readonly host: Phone;
  readonly players: readonly Phone[];
}

/** With no version, the server did not take it. */
interface Word {
  readonly room: Classroom;
  readonly due: number;
  readonly version: number | undefined;
}

interface Load {
  readonly rooms: number;
  readonly processes?: number;
  readonly kind?: DatabaseKind;
  /** The players are programs that take whole rooms, and not pages. */
  readonly isWhole?: boolean;
  /** The usual limits allow one address only so many rooms, so the heavier loads lift them. */
  readonly isLimited?: boolean;
  readonly target?: string;
}

const LOADS: Readonly<Record<string, Load>> = {
  20: { rooms: 20, isLimited: true, target: "95% within 500 ms, under 250 MB" },
  100: { rooms: 100 },
  200: { rooms: 200, target: "95% within 500 ms" },
  whole: { rooms: 200, isWhole: true },
  sqlite: { rooms: 100, processes: 2 },
  postgres: { rooms: 100, processes: 2, kind: POSTGRES },
};
export const ROOM_LOADS: readonly string[] = [...Object.keys(LOADS), "traffic"];

/** `only` is one of `ROOM_LOADS`. */
export async function benchRooms(only?: string): Promise<Row[]> {
  const isWanted = (name: string): boolean => name === (only ?? name);
  const rows: Row[] = [];
  for (const [name, load] of Object.entries(LOADS)) {
    const { rooms, processes, kind = SQLITE, isWhole, target = "None" } = load;
    if (!isWanted(name) || !kind.installed) continue;
    const work = [
      `${rows.length > 0 ? "The same" : "A word to every screen of its room,"} in ${rooms} rooms of ${PLAYERS}`,
      isWhole && "for programs that take whole rooms",
      processes && `through ${processes} processes on ${kind.name}`,
    ];
    rows.push([work.filter(Boolean).join(", "), await measure(load), target]);
  }
  return isWanted("traffic") ? [...rows, ...(await benchRoomTraffic())] : rows;
}

async function measure({
  rooms: count,
  processes = 1,
  kind = SQLITE,
  isWhole,
  isLimited,
}: Load): Promise<string> {
  const databases = await kind.start();
  const database = await databases.create();
  const flags = ["--database", database.location, "--no-log", ...(isLimited ? [] : ["--rate-limit", "0"])];
  const servers = await Promise.all(Array.from({ length: processes }, () => serve(flags)));
  const [url, pools] = [servers[0]?.url ?? "", servers.map((server) => new Pool(server.url))];
  const ending = new AbortController();
  try {
    const rooms: Classroom[] = [];
    while (rooms.length < count) rooms.push(await openClassroom(pools, !isWhole));
    await seatEveryone(database, rooms);
    for (const { host } of rooms) await host.post("/rounds");
    const begun = sleep(COUNTDOWN_MS);
    for (const room of rooms) await Promise.all(screensOf(room).map((screen) => screen.listen()));
    await begun;
    const lists: string[][] = [];
    for (const { host, code } of rooms)
      lists.push(
        await ordinaryWords(((await askAs(url, host.secret, `GET rooms/${code}`)).body as Room).board ?? ""),
      );

    const busy = (): number => sum(servers.map(({ child }) => busySeconds(child.pid)));
    const [start, busyBefore] = [performance.now(), busy()];
    const lastCall = start + WORDS_EACH * WORD_EVERY_MS + LAST_CALL_MS;
    for (const [index, { host }] of rooms.entries())
      void sleep((index / count) * HOST_CALL_MS).then(() => host.poll(HOST_CALL_MS, ending.signal));
    const playing = rooms.flatMap((room, index) =>
      room.players.map(async (player, seat) => {
        // Spread evenly through each three seconds, and timed from when each was due, so that a backlog counts.
        const first = start + ((seat * count + index) / (count * PLAYERS)) * WORD_EVERY_MS;
        const words: Word[] = [];
        for (let turn = 0; turn < WORDS_EACH; turn++) {
          const due = first + turn * WORD_EVERY_MS;
          await sleep(Math.ceil(due - performance.now()));
          const move = { word: lists[index]?.[seat + turn] };
          const answer = performance.now() < lastCall ? await player.ask("POST", "/moves", move) : "";
          words.push({ room, due, version: versionIn(answer) });
        }
        return words;
      }),
    );
    const words = (await Promise.all(playing)).flat();
    const stored = words.filter(({ version }) => version !== undefined).length;
    const [seconds, spent] = [(performance.now() - start) / 1000, busy() - busyBefore];

    const isEverywhere = ({ room, version = 0 }: Word): boolean =>
      screensOf(room).every(({ versions }) => (versions.at(-1) ?? 0) >= version);
    do await sleep(TARGET_MS);
    while (performance.now() < lastCall && !words.every(isEverywhere));
    return [
      describe(words.map(waitOf).sort((a, b) => a - b || 0)),
      `${figure(stored / seconds)} words a second, at ${figure((1000 * spent) / stored)} ms of CPU each`,
      `${figure(sum(servers.map(({ child }) => peakMegabytes(child.pid))))} MB resident`,
    ].join("; ");
  } finally {
    ending.abort();
    await Promise.all(servers.map((server) => server.stop()));
    await databases.remove();
  }
}

function describe(waits: readonly number[]): string {
  const time = (wait: number = Number.NaN): string =>
    Number.isFinite(wait) ? `${figure(wait)} ms` : "longer than the run";
  const inTime = waits.filter((wait) => wait <= TARGET_MS).length / waits.length;
  const slow = waits[Math.floor(0.95 * waits.length)];
  return `${figure(100 * inTime)}% within ${TARGET_MS} ms: median ${time(median(waits))}, 95% in ${time(slow)}`;
}

function screensOf({ host, players }: Classroom): Phone[] {
  return [host, ...players];
}

/** Until the last of its room's screens had a version with the word in it. */
function waitOf({ room, due, version = Number.POSITIVE_INFINITY }: Word): number {
  const arrivals = screensOf(room).map(
    ({ times, versions }) => times[versions.findIndex((each) => each >= version)],
  );
  return Math.max(...arrivals.map((at) => at ?? Number.POSITIVE_INFINITY)) - due;
}

/** A room's players are spread over every process, as a balancer would leave them. */
async function openClassroom(pools: readonly Pool[], isBrief: boolean): Promise<Classroom> {
  const poolOf = (seat: number): Pool => pools[seat % pools.length] as Pool;
  const host = await Phone.host(poolOf(0), isBrief);
  const { code } = host;
  const players = Array.from({ length: PLAYERS }, (_, seat) => new Phone(poolOf(seat), code, isBrief));
  return { code, host, players };
}

/** Straight into the table, since six thousand joins would take longer than the rounds. */
async function seatEveryone(database: TestDatabase, rooms: readonly Classroom[]): Promise<void> {
  const seats = rooms.flatMap(({ code, players }) =>
    players.map(
      ({ secret }, seat) =>
        `('${code}', '${randomBytes(8).toString("hex")}', '${hashSecret(secret)}', 'Pupil ${seat}', '', ${seat}, 0)`,
    ),
  );
  await database.execute(
    `insert into room_seats (room, id, player, nickname, likeness, place, removed) values ${seats}`,
  );
}
