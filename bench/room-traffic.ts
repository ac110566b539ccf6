/** What a phone is sent in a full room: while it fills, in play, at the end of a round, and when nothing happens. */
import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "../src/core/numbers.ts";
import { COUNTDOWN_MS, HEARTBEAT_MS, MOST_PLAYERS, type Room } from "../src/protocol/rooms.ts";
import { askAs } from "../src/testing/api.ts";
import { ordinaryWords } from "../src/testing/rooms.ts";
import { serve } from "../src/testing/wordgrid.ts";
import { figure, type Row } from "./measure.ts";
import { HOST_CALL_MS, Phone, Pool } from "./phone.ts";

export const WORD_EVERY_MS = 3000;
const WORDS_EACH = 10;
const JOIN_EVERY_MS = 100;
/** A page with no stream asks this often. */
const POLL_MS = 1500;
/** Every change has reached every screen after this long. */
const SETTLE_MS = 2000;

/** Each phone's bytes in a stage, which lasted so many seconds. */
interface Stage {
  readonly bytes: Map<Phone, number>;
  readonly seconds: number;
}

export async function benchRoomTraffic(): Promise<Row[]> {
  const server = await serve(["--no-log"]);
  const ending = new AbortController();
  try {
    const pool = new Pool(server.url);
    const host = await Phone.host(pool, true);
    const { code, secret } = host;
    const players = Array.from({ length: MOST_PLAYERS }, () => new Phone(pool, code, true));
    const [polling, ...phones] = players as [Phone, ...Phone[]];
    const program = new Phone(pool, code, false, secret);
    const all = [host, program, ...players];
    const during = async (work: () => Promise<unknown>): Promise<Stage> => {
      const [start, before] = [performance.now(), all.map(({ bytes }) => bytes)];
      await work();
      const bytes = new Map(all.map((phone, index) => [phone, phone.bytes - (before[index] ?? 0)]));
      return { bytes, seconds: (performance.now() - start) / 1000 };
    };

    await Promise.all([host.listen(), program.listen()]);
    void host.poll(HOST_CALL_MS, ending.signal);
    const join = async (phone: Phone, seat: number): Promise<void> => {
      await sleep(seat * JOIN_EVERY_MS);
      await phone.post("/players", { nickname: `Pupil no. ${seat}` });
      if (phone === polling) void phone.poll(POLL_MS, ending.signal);
      else await phone.ask("GET", "").then(() => phone.listen());
    };
    const lobby = await during(() => Promise.all(players.map(join)).then(() => sleep(SETTLE_MS)));

    await host.post("/rounds");
    await sleep(COUNTDOWN_MS);
    const { board = "" } = (await askAs(server.url, secret, `GET rooms/${code}`)).body as Room;
    const words = await ordinaryWords(board);
    const play = async (phone: Phone, seat: number): Promise<void> => {
      await sleep((seat / MOST_PLAYERS) * WORD_EVERY_MS);
      for (let turn = 0; turn < WORDS_EACH; turn++) {
        // The last player finishes at once, as the live table that they then see costs more than a game does.
        const isLast = seat === MOST_PLAYERS - 1;
        const move = isLast ? { finish: true } : { word: words[(seat + turn) % words.length] };
        const rest = sleep(turn < WORDS_EACH - 1 ? WORD_EVERY_MS : 0);
        await phone.post("/moves", move);
        if (isLast) return;
        await rest;
      }
    };
    const round = await during(() => Promise.all(players.map(play)));
    const reveal = await during(() => host.post("/end").then(() => sleep(SETTLE_MS)));
    const events = (): number => sum(all.map(({ versions }) => versions.length));
    const eventsBefore = events();
    const idle = await during(() => sleep(2 * HEARTBEAT_MS + SETTLE_MS));

    const most = ({ bytes }: Stage, some: Phone[]): number =>
      Math.max(...some.map((one) => bytes.get(one) ?? 0));
    const total = (stage: Stage, ...some: Phone[]): string => `${figure(most(stage, some) / 1000)} KB`;
    const rate = (stage: Stage, ...some: Phone[]): string =>
      `${figure(most(stage, some) / 1000 / stage.seconds)} KB`;
    const megabits =
      (8 * sum([host, ...players].map((one) => round.bytes.get(one) ?? 0))) / 1e6 / round.seconds;
    return [
      [
        `Sent each second to a phone in a room of ${MOST_PLAYERS}, in play`,
        `${rate(round, ...phones)} at most, or ${rate(round, polling)} with no stream; ${figure(megabits)} Mbit for the room`,
        "2 KB",
      ],
      [
        "The same to the big screen, and to a program that takes whole rooms",
        `${rate(round, host)} and ${rate(round, program)}`,
        "None",
      ],
      [
        "Sent once to a phone while that room fills, and at the end of the round",
        `${total(lobby, ...phones)} and ${total(reveal, ...phones)}, or ${total(lobby, polling)} and ${total(reveal, polling)} with no stream`,
        "None",
      ],
      [
        `Sent to a stream while that room is idle for ${Math.round(idle.seconds)} s`,
        `${events() - eventsBefore} events; ${most(idle, [program, ...phones])} bytes`,
        "Only heartbeats",
      ],
    ];
  } finally {
    ending.abort();
    await server.stop();
  }
}
