import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { loadLexicon, play, solve, startGame } from "../../../index.ts";
import { memoryStore } from "../../../saves/store.ts";
import { fakeClock } from "../../../testing/browser-parts.ts";
import { RoomSession } from "./room-session.ts";

const puzzle = solve(await loadLexicon(), "cheatle", "cats/qite/beef/rnod");
const words = puzzle.words.slice(puzzle.top.length).map(({ word }) => word);
const ROUND = { number: 2, startsAt: 1000, endsAt: 61_000 };

/** A phone, and a server whose network may drop requests or only their answers. */
function table() {
  const [clock, store, time] = [fakeClock(), memoryStore(new Map()), signal(1000)];
  const room = signal({ phase: "playing", round: ROUND, you: { moves: [] } });
  const server = { state: startGame(puzzle), network: "up" };
  const send = async ({ round, tile, ...action }) => {
    if (server.network === "down") return "again";
    const isRepeat = tile <= server.state.uncovered[action.hint];
    const late = time.value >= ROUND.endsAt || round !== ROUND.number;
    const outcome = isRepeat || late ? undefined : play(server.state, { at: 0, ...action });
    server.state = outcome?.state ?? server.state;
    room.value = { ...room.value, you: { moves: server.state.moves } };
    if (server.network === "one way") return "again";
    if (late && server.state.found.includes(action.word)) return "refused";
    return late ? "too-late" : isRepeat || outcome.ok ? "taken" : "refused";
  };
  const open = (seat = "a", round = ROUND) =>
    new RoomSession(puzzle, round, seat, { clock, store, room, time, send });
  const settle = async () => {
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate).then(() => clock.pass(1000));
  };
  return { open, settle, server, time, store, room };
}

test("moves answer at once with no network, outlast a reload, and reach the server in order", async () => {
  const { open, settle, server, store } = table();
  server.network = "down";
  const first = open();
  for (const word of words.slice(0, 6)) expect(first.act({ word })).toBeUndefined();
  expect([first.act({ word: words[0] }), first.act({ hint: 0 }), first.act({ pause: true })]).toEqual([
    "already-found",
    undefined,
    "bad-move",
  ]);
  first.close();
  expect(open("b").unsent.value).toEqual([]);

  const second = open();
  expect(second.progress.value.state).toEqual(first.progress.value.state);
  server.network = "up";
  await settle();
  expect([server.state, second.unsent.value, store.keys()]).toEqual([first.progress.value.state, [], []]);
});

test("a word or a hint whose answer is lost counts once, on the server and on the screen", async () => {
  const { open, settle, server } = table();
  const session = open();
  for (const word of words.slice(0, 12)) session.act({ word });
  await settle();
  for (const [action, count] of [
    [{ hint: 1 }, 13],
    [{ word: words[12] }, 14],
    [{ hint: 1 }, 15],
  ]) {
    server.network = "one way";
    session.act(action);
    await settle();
    expect([session.unsent.value.length, session.progress.value.state.moves.length]).toEqual([1, count]);
    server.network = "up";
    await settle();
    expect([session.unsent.value.length, server.state.moves.length]).toEqual([0, count]);
  }
});

test("the server's time ends the round, and only words that never counted are called late", async () => {
  const { open, settle, server, time } = table();
  const session = open();
  server.network = "one way";
  for (const word of words.slice(0, 3)) session.act({ word });
  await settle();
  session.pause();
  time.value = 31_500;
  expect([session.seconds.value, session.running.value]).toEqual([30, true]);
  time.value = 99_000;
  expect([session.seconds.value, session.act({ word: words[4] })]).toEqual([60, "time-up"]);
  server.network = "up";
  await settle();
  expect([session.tooLate.value, session.progress.value.state.found]).toEqual([2, [words[0]]]);
});

test("words that are still unsent when a later round begins are counted as lost, and stay off its board", async () => {
  const { open, settle, server, time, store, room } = table();
  const first = open();
  server.network = "one way";
  for (const word of words.slice(0, 3)) first.act({ word });
  await settle();
  time.value = 99_000;
  const later = (number) => {
    const round = { number, startsAt: 98_000, endsAt: 158_000 };
    room.value = { ...room.value, round };
    return open("a", round);
  };
  [server.network, room.value] = ["up", { round: { number: 3 }, you: { moves: [] } }];
  await settle();
  [server.network, room.value] = ["down", { you: { moves: [] } }];
  later(3).close();
  const session = later(4);
  expect(session.progress.value.state.found).toEqual([]);
  server.network = "up";
  await settle();
  expect([session.leftBehind.value, session.tooLate.value, store.keys()]).toEqual([2, 0, []]);
});
