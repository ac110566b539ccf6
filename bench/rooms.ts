/** Full classes entering words, and how long each word takes to reach every screen of its room. */
import { randomBytes, randomUUID } from "node:crypto";
import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "../src/core/numbers.ts";
import { COUNTDOWN_MS, LONGEST_ROUND_SECONDS, type Room } from "../src/protocol/rooms.ts";
import { hashSecret } from "../src/server/players/credentials.ts";
import { askAs } from "../src/testing/api.ts";
import { type DatabaseKind, POSTGRES, SQLITE, type TestDatabase } from "../src/testing/databases.ts";
import { openStream, ordinaryWords } from "../src/testing/rooms.ts";
import { serve } from "../src/testing/wordgrid.ts";
import { figure, median, type Row } from "./measure.ts";
import { peakMegabytes } from "./memory.ts";

const PLAYERS = 30;
const WORD_EVERY_MS = 3000;
const WORDS_EACH = 8;
const TARGET_MS = 500;
/** A word that is not on every screen this long after the last was due counts as never there. */
const LAST_CALL_MS = 10_000;

/** One stream. `seen` has the time at which each event came, with the room's version in it. */
interface Screen {
  readonly seen: { readonly at: number; readonly version: number }[];
}

interface Classroom {
  readonly code: string;
  readonly host: string;
  readonly players: readonly string[];
  readonly screens: Screen[];
}

/** With no version, the server did not take it. */
interface Word {
  readonly room: Classroom;
  readonly due: number;
  readonly version: number | undefined;
}

interface Load {
  readonly rooms: number;
  readonly processes: number;
  readonly kind: DatabaseKind;
}

const USUAL: Load = { rooms: 20, processes: 1, kind: SQLITE };
const HEAVIER: readonly Load[] = [
  { rooms: 60, processes: 1, kind: SQLITE },
  { rooms: 100, processes: 1, kind: SQLITE },
  { rooms: 200, processes: 1, kind: SQLITE },
  { rooms: 100, processes: 2, kind: SQLITE },
  { rooms: 100, processes: 2, kind: POSTGRES },
];

export async function benchRooms(): Promise<Row[]> {
  const usual = describe(await measure(USUAL, []));
  const rows: Row[] = [
    [
      `A word to every screen of its room, in ${USUAL.rooms} rooms of ${PLAYERS}`,
      usual,
      "95% within 500 ms, under 250 MB",
    ],
  ];
  for (const load of HEAVIER.filter(({ kind }) => kind.installed)) {
    // These are more than one address may have.
    const measured = describe(await measure(load, ["--rate-limit", "0"]));
    const servers = load.processes > 1 ? `, through ${load.processes} processes on ${load.kind.name}` : "";
    rows.push([`The same in ${load.rooms} rooms${servers}`, measured, "None"]);
  }
  return rows;
}

function describe({ inTime, middle, slow, rate, megabytes }: Figures): string {
  const time = (wait: number): string =>
    Number.isFinite(wait) ? `${figure(wait)} ms` : "longer than the run";
  return (
    `${figure(100 * inTime)}% within ${TARGET_MS} ms: median ${time(middle)}, 95% in ${time(slow)}; ` +
    `${figure(rate)} words a second; ${figure(megabytes)} MB resident`
  );
}

interface Figures {
  /** A share of all words. */
  readonly inTime: number;
  readonly middle: number;
  readonly slow: number;
  /** Words stored in a second. */
  readonly rate: number;
  readonly megabytes: number;
}

async function measure({ rooms: count, processes, kind }: Load, flags: readonly string[]): Promise<Figures> {
  const databases = await kind.start();
  const database = await databases.create();
  const servers = await Promise.all(
    Array.from({ length: processes }, () => serve(["--database", database.location, "--no-log", ...flags])),
  );
  // A room's players are spread over every process, as a balancer would leave them.
  const urlOf = (seat: number): string => servers[seat % processes]?.url ?? "";
  const agent = new Agent({ keepAlive: true });
  try {
    const rooms: Classroom[] = [];
    while (rooms.length < count) rooms.push(await openClassroom(urlOf(0)));
    await seatEveryone(database, rooms);
    for (const { host, code } of rooms) await askAs(urlOf(0), host, `POST rooms/${code}/rounds`);
    const begun = sleep(COUNTDOWN_MS);
    for (const room of rooms) await watch(urlOf, room);
    await begun;
    const lists: string[][] = [];
    for (const { host, code } of rooms)
      lists.push(
        await ordinaryWords(((await askAs(urlOf(0), host, `GET rooms/${code}`)).body as Room).board ?? ""),
      );

    const start = performance.now();
    const lastCall = start + WORDS_EACH * WORD_EVERY_MS + LAST_CALL_MS;
    const playing = rooms.flatMap((room, index) =>
      room.players.map(async (player, seat) => {
        // Spread evenly through each three seconds, and timed from when each was due, so that a backlog counts.
        const first = start + ((seat * count + index) / (count * PLAYERS)) * WORD_EVERY_MS;
        const words: Word[] = [];
        for (let turn = 0; turn < WORDS_EACH; turn++) {
          const due = first + turn * WORD_EVERY_MS;
          await sleep(due - performance.now());
          const body = JSON.stringify({ word: lists[index]?.[seat + turn] });
          const url = `${urlOf(seat)}api/v1/rooms/${room.code}/moves`;
          const version = performance.now() < lastCall ? await post(agent, url, player, body) : undefined;
          words.push({ room, due, version });
        }
        return words;
      }),
    );
    const words = (await Promise.all(playing)).flat();
    const seconds = (performance.now() - start) / 1000;

    const isEverywhere = ({ room, version = 0 }: Word): boolean =>
      room.screens.every(({ seen }) => (seen.at(-1)?.version ?? 0) >= version);
    do await sleep(TARGET_MS);
    while (performance.now() < lastCall && !words.every(isEverywhere));
    const waits = words.map(waitOf).sort((a, b) => a - b || 0);
    return {
      inTime: waits.filter((wait) => wait <= TARGET_MS).length / waits.length,
      middle: median(waits),
      slow: waits[Math.floor(0.95 * waits.length)] ?? Number.NaN,
      rate: words.filter(({ version }) => version !== undefined).length / seconds,
      megabytes: sum(servers.map(({ child }) => peakMegabytes(child.pid))),
    };
  } finally {
    agent.destroy();
    await Promise.all(servers.map((server) => server.stop()));
    await databases.remove();
  }
}

/** Until the last of its room's screens had a version with the word in it. */
function waitOf({ room, due, version = Number.POSITIVE_INFINITY }: Word): number {
  const arrivals = room.screens.map(({ seen }) => seen.find((event) => event.version >= version)?.at);
  return Math.max(...arrivals.map((at) => at ?? Number.POSITIVE_INFINITY)) - due;
}

/** Parsing every event whole would take from the server a processor that it shares with this program. */
function versionIn(json: string): number {
  return Number(/"version":(\d+)/.exec(json)?.[1]);
}

async function openClassroom(url: string): Promise<Classroom> {
  const [host, players] = [randomUUID(), Array.from({ length: PLAYERS }, () => randomUUID())];
  const plan = { game: "cheatle", seconds: LONGEST_ROUND_SECONDS };
  const { code } = (await askAs(url, host, "POST rooms", plan)).body as Room;
  return { code, host, players, screens: [] };
}

/** Straight into the table, since six thousand joins would take longer than the rounds. */
async function seatEveryone(database: TestDatabase, rooms: readonly Classroom[]): Promise<void> {
  const seats = rooms.flatMap(({ code, players }) =>
    players.map(
      (player, seat) =>
        `('${code}', '${randomBytes(8).toString("hex")}', '${hashSecret(player)}', 'Pupil ${seat}', '', ${seat}, 0)`,
    ),
  );
  await database.execute(
    `insert into room_seats (room, id, player, nickname, likeness, place, removed) values ${seats}`,
  );
}

async function watch(
  urlOf: (seat: number) => string,
  { code, host, players, screens }: Classroom,
): Promise<void> {
  const opening = [host, ...players].map(async (player, seat) => {
    const seen: Screen["seen"] = [];
    const { status } = await openStream(urlOf(seat), player, code, (json) =>
      seen.push({ at: performance.now(), version: versionIn(json) }),
    );
    if (status !== 200) throw new Error(`a stream got ${status}`);
    screens.push({ seen });
  });
  await Promise.all(opening);
}

/** By `node:http`, which costs a fraction of what `fetch` does. */
function post(agent: Agent, url: string, player: string, body: string): Promise<number | undefined> {
  return new Promise((resolve) => {
    const headers = { Authorization: `Bearer ${player}`, "Content-Length": Buffer.byteLength(body) };
    request(url, { method: "POST", agent, headers }, (response) => {
      let text = "";
      response.on("data", (chunk) => {
        text += chunk;
      });
      response.on("close", () => resolve(response.statusCode === 200 ? versionIn(text) : undefined));
    })
      .on("error", () => resolve(undefined))
      .end(body);
  });
}
