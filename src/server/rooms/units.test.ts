import { EventEmitter, once } from "node:events";
import { createServer, get } from "node:http";
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { loadLexicon } from "../../index.ts";
import { earnsStar } from "../../play/game.ts";
import { readRoomCode } from "../../protocol/rooms.ts";
import { textCell } from "./csv.ts";
import { dealRound, writtenOn } from "./deal.ts";
import { MOVES_A_SECOND, REQUESTS_A_SECOND, roomLimits, STREAMS_AN_ADDRESS } from "./limits.ts";
import { nearbyRoots } from "./nearby.ts";
import { placesOf } from "./scoring.ts";
import { SLOW_LISTENER_MS, STREAMS_A_PLAYER, Streams } from "./streams.ts";

vi.mock("node:os", () => ({
  networkInterfaces: () => ({
    lo: [{ family: "IPv4", internal: true, address: "127.0.0.1" }],
    docker0: [{ family: "IPv4", internal: false, address: "172.17.0.1" }],
    wlan0: [
      { family: "IPv4", internal: false, address: "192.168.1.5" },
      { family: "IPv6", internal: false, address: "fe80::1" },
    ],
  }),
}));
afterEach(() => vi.restoreAllMocks());

const lexicon = await loadLexicon();
const labelled = (labels) => ({ ...lexicon, labels: { slurs: "", obscene: "", coarse: "", ...labels } });

test.each([{ game: "cheatle" }, { game: "griddle", size: 4 }])(
  "a $game with an unfit goal or row is dealt again, and a slur is no word",
  (kind) => {
    const order = { kind, seed: "class" };
    const first = dealRound(labelled(), order);
    const [goal, other] = [true, false].map(
      (star) => first.words.find(({ word }) => earnsStar(first, word) === star).word,
    );
    const column = first.board.split("/").reduce((letters, row) => letters + row[1], "");
    for (const unfit of [goal, first.board.slice(1, 4), column]) {
      for (const list of ["slurs", "coarse"])
        expect(dealRound(labelled({ [list]: unfit }), order).board).not.toBe(first.board);
    }
    const without = dealRound(labelled({ slurs: other }), order);
    expect(without.words.map(({ word }) => word)).not.toContain(other);
    expect(dealRound(labelled({ coarse: other }), order).coarse).toEqual([other]);
    expect(new Set(writtenOn("ab/cd"))).toEqual(new Set("a b c d ab cd ac bd".split(" ")));
  },
);

test("a room's Cheatles keep the fifth promise", () => {
  for (let seed = 0; seed < 12; seed++) {
    const { top } = dealRound(lexicon, { kind: { game: "cheatle" }, seed: `${seed}` });
    const runs = top.flatMap((word) => [
      ...new Set(Array.from(word.slice(3), (_, at) => word.slice(at, at + 4))),
    ]);
    expect(new Set(runs).size).toBe(runs.length);
    expect(top.filter((word) => word.endsWith("s")).length).toBeLessThan(3);
  }
});

test("a place is one more than the number who are ahead", () => {
  const standing = fc.record({ score: fc.nat(3), time: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(standing), (all) => {
      const ahead = (me) =>
        all.filter(({ score, time }) => score > me.score || (score === me.score && time < me.time));
      expect(placesOf(all)).toEqual(all.map((me) => ahead(me).length + 1));
    }),
  );
});

test("a cell that a spreadsheet would not leave as text is marked, and no other", () => {
  for (const name of ["=A1", "+1", "-x", "@sum", "＝1", "1e5", "3-4", "TRUE", "May 5", "'q"])
    expect(textCell(name)).toBe(`"'${name}"`);
  for (const name of ["Ann", "Zoë B", "李", "a;=1", ""]) expect(textCell(name)).toBe(`"${name}"`);
});

test("a code is read however it is typed", () => {
  expect([" bcd-z34s\n", "ＢＣＤ ２３４５", "BCD234", "BCD234A"].map(readRoomCode)).toEqual([
    "BCD2345",
    "BCD2345",
    undefined,
    undefined,
  ]);
});

test("the server's own addresses are told only at its own machine, and only if it listens on them", () => {
  const from = (remoteAddress, headers) => ({ socket: { remoteAddress, localPort: 8080 }, headers });
  const local = from("::ffff:127.0.0.1", { host: "localhost:8080" });
  expect(nearbyRoots(local, "0.0.0.0")).toEqual(["http://192.168.1.5:8080/"]);
  expect(nearbyRoots(local, "127.0.0.1")).toEqual([]);
  const others = [
    from("192.168.1.9", local.headers),
    from("127.0.0.1", { host: "games.example" }),
    from("127.0.0.1", { ...local.headers, "x-forwarded-for": "203.0.113.1" }),
  ];
  expect(others.flatMap((request) => nearbyRoots(request, "::"))).toEqual([]);
});

test("moves, requests, streams and bytes are limited, each for its own player or address", async () => {
  vi.spyOn(performance, "now").mockReturnValue(1);
  const limits = roomLimits({ rateLimit: 300, storageLimit: 1, trustProxy: false });
  const request = (remoteAddress) => ({ headers: {}, socket: { remoteAddress } });
  const responses = [];
  const stream = (address) => {
    responses.push(Object.assign(new EventEmitter(), { req: request(address) }));
    limits.countStream(responses.at(-1));
  };
  for (const [most, count] of [
    [MOVES_A_SECOND, limits.countMove],
    [REQUESTS_A_SECOND, (address) => limits.countRequest(request(address))],
    [STREAMS_AN_ADDRESS, stream],
  ]) {
    for (let done = 0; done < most; done++) count("192.0.2.1");
    expect(() => count("192.0.2.1")).toThrow(`${most}`);
    count("192.0.2.2");
  }
  responses[0].emit("close");
  stream("192.0.2.1");

  const store = async (work) => limits.countStorage(request("192.0.2.1"), 6e6, work);
  await expect(store(() => Promise.reject(new Error("refused")))).rejects.toThrow("refused");
  await store(async () => {});
  await expect(store(async () => {})).rejects.toThrow("10 MB");
});

test("a listener that stops reading holds one event, holds up nobody, and is dropped", async ({
  onTestFinished,
}) => {
  // Larger than a socket's buffers, so that the first event that goes unread is felt.
  const language = "x".repeat(20e6);
  let room = {
    code: "B",
    host: "h",
    round: 0,
    version: 1,
    ends: 0,
    hostSeen: 1e15,
    seats: new Map(),
    plays: new Map(),
    language,
  };
  const snapshots = { load: async () => new Map([["B", room]]), keep() {} };
  const streams = new Streams({ read: (work) => work() }, snapshots, console.error);
  const responses = [];
  const server = createServer((_request, response) => {
    responses.push(response);
    streams.open(room, "h", response);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  await once(server, "listening");
  const listen = async () => {
    const [response] = await once(
      get(`http://127.0.0.1:${server.address().port}/`, { agent: false }),
      "response",
    );
    return response.on("error", () => {});
  };

  await listen();
  const held = responses[0].writableLength;
  room = { ...room, language: "en", version: 2 };
  let heard = "";
  (await listen()).on("data", (chunk) => (heard += chunk));
  for (const version of [3, 4]) {
    room = { ...room, version };
    await expect.poll(() => heard, { timeout: 15_000 }).toContain(`"version":${version}`);
  }
  expect([held > 0, responses[0].writableLength, responses[0].destroyed]).toEqual([true, held, false]);
  const now = Date.now;
  vi.spyOn(Date, "now").mockImplementation(() => now() + SLOW_LISTENER_MS);
  await once(responses[0], "close");
  await expect.poll(() => heard, { timeout: 15_000 }).toMatch(/\n:\n\n$/);

  for (let more = 0; more < STREAMS_A_PLAYER; more++) await listen();
  expect(responses.slice(1).map(({ writableEnded }) => writableEnded)).toEqual([
    true,
    false,
    false,
    false,
    false,
    false,
  ]);
});
