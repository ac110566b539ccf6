/** Tests the server's connections, and its headers for frames. */
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { serverFor } from "../testing/servers.ts";
import { serveOn } from "../testing/wordgrid.ts";

const STALLED_POST = "POST /api/v1/results HTTP/1.1\r\nHost: x\r\nContent-Length: 100\r\n\r\n{";

/** Sends this much and no more, and gives all that comes back before the server closes the connection. */
function answerTo({ url }, request) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1");
  socket.write(request);
  return text(socket);
}

/** Finds Node's own server by the request that it is sent, so that a test can shorten its timeouts. */
async function nodeServerOf({ url }) {
  let found = null;
  const note = ({ request, server }) => {
    if (request.url === "/healthz?find") found = server;
  };
  subscribe("http.server.request.start", note);
  await fetch(`${url}healthz?find`);
  unsubscribe("http.server.request.start", note);
  return found;
}

test.concurrent("a request that stalls at any point is closed, with nothing in the log", async (context) => {
  const server = await serverFor(context, ":memory:");
  const listener = await nodeServerOf(server);
  expect([listener.headersTimeout, listener.requestTimeout]).toEqual([15_000, 15_000]);
  Object.assign(listener, { headersTimeout: 500, requestTimeout: 500 });
  const stalls = [
    "",
    "GET /healthz HTT",
    STALLED_POST,
    STALLED_POST.replace(/Content.*/s, "Transfer-Encoding: chunked\r\n\r\n"),
  ];
  for (const answer of await Promise.all(stalls.map((request) => answerTo(server, request))))
    expect(answer).toMatch(/^HTTP\/1.1 408 /);
  await server.stop();
  expect(server.log).toEqual([]);
});

test.concurrent("a stalled request does not keep the server from stopping", async (context) => {
  const server = await serveOn(context, ":memory:");
  const stalled = answerTo(server, STALLED_POST);
  await fetch(`${server.url}healthz`);
  expect(await Promise.all([server.stop(), stalled])).toEqual([0, ""]);
});

test.concurrent("HTTP/1.0 needs no Host", async (context) => {
  const server = await serverFor(context, ":memory:");
  expect(await answerTo(server, "GET /healthz HTTP/1.0\r\n\r\n")).toMatch(/^HTTP\/1.1 200 .*\r\n\r\nok\n$/s);
  expect(await answerTo(server, "GET /cheatle HTTP/1.0\r\n\r\n")).toMatch(
    /^HTTP\/1.1 301 .*location: cheatle\/\r\n/is,
  );
});

test.concurrent("--embed-origin names who may frame the pages, and renews those that browsers keep", async (context) => {
  const [closed, open] = await Promise.all([
    serverFor(context, ":memory:"),
    serveOn(
      context,
      ":memory:",
      "--embed-origin",
      "https://blog.example/a/post",
      "--embed-origin",
      "http://b.example:81",
    ),
  ]);
  const framing = async ({ url }) => {
    const { headers } = await fetch(`${url}cheatle/`);
    return [
      headers.get("content-security-policy").split("frame-ancestors ")[1],
      headers.get("x-frame-options"),
    ];
  };
  expect(await framing(closed)).toEqual(["'none'", "DENY"]);
  expect(await framing(open)).toEqual(["https://blog.example http://b.example:81", null]);
  const workerOf = async ({ url }) => (await fetch(`${url}sw.js`)).text();
  expect((await workerOf(open)) === (await workerOf(closed))).toBe(false);
});
