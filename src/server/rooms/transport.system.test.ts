import { randomUUID } from "node:crypto";
import { afterEach, describe, expect, test, vi } from "vitest";
import { patched } from "../../protocol/patches.ts";
import { HOST_AWAY_MS, markOf } from "../../protocol/rooms.ts";
import { askAs } from "../../testing/api.ts";
import { SQLITE } from "../../testing/databases.ts";
import { openStream, roomPuzzle, watchRoom } from "../../testing/rooms.ts";
import { serverFor, twoServersOn } from "../../testing/servers.ts";

const HOUR = 3_600_000;
const PATIENTLY = { timeout: 15_000 };
const site = twoServersOn(SQLITE);
const realNow = Date.now;
afterEach(() => vi.restoreAllMocks());

/** Moves the clock of every server, which all run in this process. */
function step(ms) {
  const offset = Date.now() - realNow() + ms;
  vi.spyOn(Date, "now").mockImplementation(() => realNow() + offset);
}

async function roomOf(count) {
  const [leader, ...players] = Array.from({ length: 1 + count }, () => randomUUID());
  const { code } = (await site.ask(leader, "POST rooms", { game: "cheatle", seconds: 60 })).body;
  const ask = async (who, request, body) =>
    (await site.ask(who, request.replace(" ", ` rooms/${code}`), body)).body;
  for (const [seat, player] of players.entries())
    await ask(player, "POST /players", { nickname: `No. ${seat}` });
  const start = async () => {
    await ask(leader, "POST /rounds");
    step(3000);
    return roomPuzzle("cheatle", (await ask(players[0], "GET ")).board);
  };
  return { code, leader, players, ask, start };
}

describe("when the server's clock steps", () => {
  test("a round that was seen to end stays over, in a new process too, and the next can start", async (context) => {
    const { code, leader, players, ask, start } = await roomOf(1);
    const { top } = await start();
    const phone = await watchRoom(site.urls[0], players[0], code);
    step(61_000);
    await phone.until(({ answers }) => answers);
    step(-5000);
    for (const url of [(await serverFor(context, site.database.location)).url, ...site.urls]) {
      const move = await askAs(url, players[0], `POST rooms/${code}/moves`, { word: top[0] });
      const { phase, now, round } = (await askAs(url, players[0], `GET rooms/${code}`)).body;
      expect([move.body.refusal, phase, now >= round.endsAt]).toEqual(["time-up", "over", true]);
    }
    const { round, now } = await ask(leader, "POST /rounds");
    expect([round.number, round.startsAt - now <= 3000]).toEqual([2, true]);
    phone.request.destroy();
  });

  test("a round goes on through a step back of an hour, in a new process too, until End", async (context) => {
    const { code, leader, players, ask, start } = await roomOf(1);
    const { top } = await start();
    const phone = await watchRoom(site.urls[0], players[0], code);
    step(-HOUR);
    const urls = [(await serverFor(context, site.database.location)).url, ...site.urls];
    for (const [place, url] of urls.entries()) {
      const { body } = await askAs(url, players[0], `POST rooms/${code}/moves`, { word: top[place] });
      expect([body.phase, body.round.endsAt - body.now <= 60_000]).toEqual(["playing", true]);
    }
    await phone.until(({ you }) => you.moves.length === urls.length);
    expect((await ask(leader, "POST /end")).phase).toBe("over");
    await phone.until(({ answers }) => answers);
    expect(phone.seen.map(({ phase }) => phase).join(" ")).toMatch(/^(playing )+over$/);
    phone.request.destroy();
  });

  test("End stops a countdown, and a round that a step forward ended stays over", async () => {
    const { leader, ask, start } = await roomOf(1);
    await ask(leader, "POST /rounds");
    step(-HOUR);
    expect((await ask(leader, "POST /end")).phase).toBe("over");
    step(HOUR);
    await start();
    for (const ms of [HOUR, -HOUR]) {
      step(ms);
      expect((await ask(leader, "GET ")).phase).toBe("over");
    }
  });
});

test("a leader's calls make no new version, so an idle room sends nothing", async () => {
  const { leader, players, ask } = await roomOf(1);
  step(HOST_AWAY_MS);
  const before = await ask(players[0], "GET ");
  expect(await ask(players[0], `GET ?brief&seen=${markOf(before)}`)).toEqual({ now: expect.any(Number) });
  await ask(leader, "GET ");
  await expect
    .poll(() => ask(players[0], `GET ?brief&seen=${markOf(before)}`), PATIENTLY)
    .toMatchObject({ version: before.version, hostAway: false });
});

test("a brief stream's patches make the brief room, which has what each screen draws", async () => {
  const { code, leader, players, ask, start } = await roomOf(12);
  const [me, held] = [players[11], {}];
  const hear = (json) => Object.assign(held, { json, room: patched(held.room, JSON.parse(json)) });
  const stream = await openStream(site.urls[0], me, code, hear, "?brief");
  const caughtUp = async () => {
    const { now, ...room } = await ask(me, "GET ?brief");
    await expect.poll(() => held.room, PATIENTLY).toEqual({ ...room, now: expect.any(Number) });
    return room;
  };
  expect((await caughtUp()).players).toHaveLength(12);

  const { top, words } = await start();
  const [shared, lone] = words.slice(-2).map(({ word }) => word);
  for (const player of players.slice(0, 10)) await ask(player, "POST /moves", { word: shared });
  for (const word of [top[0], lone]) await ask(players[9], "POST /moves", { word });
  await ask(players[10], "POST /moves", { finish: true });
  const whole = await ask(leader, "GET ?brief");
  expect(await caughtUp()).toMatchObject({
    players: [whole.players[9], whole.players[11]],
    unlisted: { players: 10, done: 1 },
  });
  const receipt = await ask(me, "POST /moves?brief", { finish: true });
  const { players: table, unlisted, you, version } = await caughtUp();
  expect(receipt).toEqual({ version, count: 1, last: you.moves[0] });
  expect([table.length, unlisted, held.json.includes("board")]).toEqual([9, { players: 3, done: 1 }, false]);

  await ask(leader, "POST /end");
  const { players: results } = await caughtUp();
  expect(results.flatMap(({ found }) => found)).toEqual([top[0], lone]);
  expect([results.length, (await ask(leader, "GET ?brief")).players[0].found]).toEqual([12, [shared]]);
  stream.request.destroy();
});

test("a page that sends a word after its round is told whether an earlier try counted", async () => {
  const { leader, players, ask, start } = await roomOf(1);
  const { top } = await start();
  const refusalOf = async (word, query = "?brief") =>
    (await ask(players[0], `POST /moves${query}`, { word, round: 1 })).refusal;
  await refusalOf(top[0]);
  for (const next of ["POST /end", "POST /rounds"]) {
    await ask(leader, next);
    const refusals = [await refusalOf(top[0]), await refusalOf(top[1]), await refusalOf(top[0], "")];
    expect(refusals).toEqual(["already-found", "time-up", "time-up"]);
  }
});
