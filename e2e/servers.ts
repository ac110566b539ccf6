/** These servers run in the test's own process, so they cost almost nothing to start. */
import { once } from "node:events";
import { createServer, type RequestListener, request } from "node:http";
import { pipeline } from "node:stream";
import sirv from "sirv";
import type { Served } from "../src/testing/wordgrid.ts";

async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** Starts a plain file server that knows nothing of Wordgrid. */
export function serveFiles(folder: string) {
  return listen(sirv(folder, { dev: true }));
}

/**
 * Hands requests to those of the servers that are alive, in turn, as a load balancer with no sticky sessions does.
 * A test can stop it to take a shared server away from a browser.
 */
export function proxyTo(servers: readonly Served[]) {
  let turn = 0;
  return listen((asked, answer) => {
    const alive = servers.filter(({ child }) => !child.killed);
    const { method, headers, url } = asked;
    const onward = request(new URL(url, alive[turn++ % alive.length].url), { method, headers }, (reply) =>
      pipeline(reply, answer.writeHead(reply.statusCode, reply.headers), () => {}),
    );
    asked.pipe(onward.on("error", () => answer.destroy()));
  });
}
