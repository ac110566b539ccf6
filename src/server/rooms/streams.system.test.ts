import { once } from "node:events";
import { createServer, get } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { storeFor } from "../../testing/servers.ts";
import { Allowance, Limit } from "../http/limit.ts";
import { Problem } from "../http/problem.ts";
import { SLOW_LISTENER_MS } from "./listener.ts";
import { seatRoutes } from "./seat-routes.ts";
import { Snapshots } from "./snapshots.ts";
import { STREAMS_A_PLAYER, Streams } from "./streams.ts";

afterEach(() => vi.restoreAllMocks());

const LOBBY = {
  code: "B",
  leader: "h",
  round: 0,
  version: 1,
  ends: 0,
  reached: 1e15,
  origin: 0,
  seats: new Map(),
  plays: new Map(),
};

/** Serves the streams of whatever `roomNow` gives, to its leader, who may have `most` open. */
async function serveStreams(roomNow, most = 100) {
  const snapshots = Object.assign(new Snapshots(), { load: async () => new Map([["B", roomNow()]]) });
  const responses = [];
  const parts = {
    limits: { streams: new Limit([new Allowance("address", most, 0, () => new Problem(429, ""))]) },
    asPlayer(c, next) {
      responses.push(c.env.outgoing);
      c.set("asker", { credential: "h", address: "a" });
      return next();
    },
    accessFor: () => ({ player: "h", see: async () => roomNow() }),
  };
  const store = await storeFor({ onTestFinished }, ":memory:");
  const routes = seatRoutes(parts, new Streams(store, snapshots, undefined, console.error));
  const server = createServer(getRequestListener(routes.onError((problem) => problem.toResponse()).fetch));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const listen = async () => {
    const url = `http://127.0.0.1:${server.address().port}/rooms/B/events`;
    const [response] = await once(get(url, { agent: false }), "response");
    return response.on("error", () => {});
  };
  return { responses, listen };
}

test("a stream counts against its address until it closes", async () => {
  const { responses, listen } = await serveStreams(() => LOBBY, 1);
  const [first, second] = [await listen(), await listen()];
  first.destroy();
  await once(responses[0], "close");
  const later = [await listen(), await listen()];
  expect([first, second, ...later].map(({ statusCode }) => statusCode)).toEqual([200, 429, 200, 429]);
});

test("one stream too many ends the player's oldest", async () => {
  const { responses, listen } = await serveStreams(() => LOBBY);
  for (let count = 0; count <= STREAMS_A_PLAYER; count++) await listen();
  expect(responses.map(({ writableEnded }) => writableEnded)).toEqual([
    true,
    false,
    false,
    false,
    false,
    false,
  ]);
});

test("a listener that stops reading holds one event, holds up nobody, and is dropped", async () => {
  // The event is larger than a socket's buffers, so that the first one that goes unread is felt.
  let room = { ...LOBBY, language: "x".repeat(20e6) };
  const { responses, listen } = await serveStreams(() => room);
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
  const now = performance.now.bind(performance);
  vi.spyOn(performance, "now").mockImplementation(() => now() + SLOW_LISTENER_MS);
  await once(responses[0], "close");
  await expect.poll(() => heard, { timeout: 15_000 }).toMatch(/\n:\n\n$/);
});
