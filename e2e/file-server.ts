import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** A plain file server that knows nothing of Wordgrid. */
export async function serveFiles(folder: string) {
  const server = createServer(sirv(folder, { dev: true })).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
