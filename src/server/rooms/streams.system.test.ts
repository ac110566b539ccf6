import { once } from "node:events";
import { createServer, get } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { afterEach, expect, test, vi } from "vitest";
import { SLOW_LISTENER_MS, STREAMS_A_PLAYER, Streams } from "./streams.ts";

afterEach(() => vi.restoreAllMocks());

test("a listener that stops reading holds one event, holds up nobody, and is dropped", async ({
  onTestFinished,
}) => {
  // The event is larger than a socket's buffers, so that the first event that goes unread is felt.
  const language = "x".repeat(20e6);
  let room = {
    code: "B",
    leader: "h",
    round: 0,
    version: 1,
    ends: 0,
    leaderSeen: 1e15,
    seats: new Map(),
    plays: new Map(),
    language,
  };
  const snapshots = { load: async () => new Map([["B", room]]), keep() {} };
  const streams = new Streams({ read: (work) => work() }, snapshots, console.error);
  const responses = [];
  const answer = (_request, { outgoing }) => {
    responses.push(outgoing);
    return streams.open(room, "h", outgoing);
  };
  const server = createServer(getRequestListener(answer)).listen(0, "127.0.0.1");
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
