/** A school behind one address does all that pupils do, under the usual limits. */
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { utcDay } from "../src/core/day.ts";
import { sum } from "../src/core/numbers.ts";
import { type Daily, dailyName, idOf, KINDS } from "../src/play/puzzle.ts";
import { COUNTDOWN_MS, LONGEST_ROUND_SECONDS, type Room } from "../src/protocol/rooms.ts";
import { askAs, getJson } from "../src/testing/api.ts";
import { openStream, ordinaryWords } from "../src/testing/rooms.ts";
import { asJson, everyDaily } from "../src/testing/saves.ts";
import { serve } from "../src/testing/wordgrid.ts";
import { figure, millisecondsOf, type Row } from "./measure.ts";

const [CLASSES, PUPILS] = [40, 25];
/** One pupil in five has played all six dailies for a year, and the rest for a month. */
const daysPlayedBy = (pupil: number): number => (pupil % 5 === 0 ? 365 : 30);
const SAVES_AT_ONCE = 120;
const WORDS_IN_A_ROOM = 5;
const WORD_EVERY_MS = 3000;

export async function benchSchool(folder: string): Promise<Row[]> {
  const server = await serve(["--database", join(folder, "school.db"), "--no-log"]);
  const { url } = server;
  const statuses = new Map<number, number>();
  const count = (status: number): unknown => statuses.set(status, (statuses.get(status) ?? 0) + 1);
  const ask = async <Body>(player: string, request: string, body?: unknown): Promise<Body> => {
    const reply = await askAs(url, player, request, body);
    count(reply.status);
    return reply.body as Body;
  };
  const day = utcDay(Date.now());
  const dailies = await Promise.all(
    KINDS.map((kind) => getJson<Daily>(url, `${dailyName({ ...kind, day })}.json`)),
  );
  const year = [...everyDaily(365, "0123abcd")];

  /** A class's pupils arrive one after another, while every other class does the same. */
  const arrive = async (): Promise<string[]> => {
    const players = Array.from({ length: 1 + PUPILS }, () => randomUUID());
    const [teacher = "", ...pupils] = players;
    const { id, invite } = await ask<{ id: string; invite: string }>(teacher, "POST groups", {
      name: "Class",
      nickname: "Teacher",
    });
    for (const [place, player] of pupils.entries()) {
      const history = year.slice(0, KINDS.length * daysPlayedBy(place));
      let since: string | undefined;
      for (let sent = 0; sent < history.length; sent += SAVES_AT_ONCE) {
        const saves = asJson(history.slice(sent, sent + SAVES_AT_ONCE));
        since = (await ask<{ cursor: string }>(player, "POST sync", { saves, since })).cursor;
      }
      await ask(player, "POST me/cookie");
      await ask(player, `POST invites/${invite}`, { nickname: `No. ${place}` });
      for (const daily of dailies) {
        const moves = [
          ...daily.words.slice(2, 4).map(({ word }) => ({ at: 0, word })),
          { at: 9, finish: true },
        ];
        await ask(player, "POST results", { ...idOf(daily), player, moves });
        await ask(player, "POST sync", { saves: {}, since });
      }
      await ask(player, `GET groups/${id}/${day}`);
    }
    return players;
  };

  const playInRoom = async ([teacher = "", ...pupils]: readonly string[]): Promise<void> => {
    const { code } = await ask<{ code: string }>(teacher, "POST rooms", {
      game: "cheatle",
      seconds: LONGEST_ROUND_SECONDS,
    });
    const streams = [];
    for (const [place, player] of pupils.entries()) {
      await ask(player, `POST rooms/${code}/players`, { nickname: `No. ${place}` });
      streams.push(await openStream(url, player, code, () => {}));
    }
    await ask(teacher, `POST rooms/${code}/rounds`);
    await sleep(COUNTDOWN_MS);
    const words = await ordinaryWords((await ask<Room>(teacher, `GET rooms/${code}`)).board ?? "");
    const play = async (player: string, place: number): Promise<void> => {
      await sleep((place * WORD_EVERY_MS) / PUPILS);
      for (const word of words.slice(0, WORDS_IN_A_ROOM))
        await Promise.all([ask(player, `POST rooms/${code}/moves`, { word }), sleep(WORD_EVERY_MS)]);
    };
    await Promise.all(pupils.map(play));
    for (const { status, request } of streams) {
      count(status);
      request.destroy();
    }
  };

  try {
    const took = await millisecondsOf(async () => {
      const classes = await Promise.all(Array.from({ length: CLASSES }, arrive));
      await Promise.all(classes.map(playInRoom));
    });
    const refused = [...statuses].filter(([status]) => status >= 300);
    const refusals = refused.map(([status, times]) => `${figure(times)} with ${status}`).join(", ") || "none";
    return [
      [
        `${figure(CLASSES * PUPILS)} pupils behind one address sync, post, join groups and play in rooms`,
        `${figure(sum([...statuses.values()]))} requests in ${figure(took / 1000)} s; refused: ${refusals}`,
        "None refused",
      ],
    ];
  } finally {
    await server.stop();
  }
}
