/** The pages with reload on save, in front of a built server that gives them puzzles and standings. */
import { createServer } from "vite";
import { loadPacked } from "../src/lexicon/built-in.ts";
import { packedId } from "../src/lexicon/pack.ts";
import { startServer } from "../src/server/start.ts";
import { fillHead } from "../src/site/html.ts";
import { websiteConfig } from "./build/vite-config.ts";

const packed = await loadPacked();
const { url } = await startServer(
  {
    packed,
    host: "127.0.0.1",
    port: 0,
    database: ":memory:",
    origins: [],
    embedOrigins: [],
    rateLimit: 0,
    storageLimit: 0,
    trustProxy: false,
    log: false,
  },
  console.error,
);
const config = websiteConfig();
const vite = await createServer({
  ...config,
  logLevel: "info",
  plugins: [
    config.plugins,
    {
      name: "wordgrid-config",
      transformIndexHtml: (html) => fillHead(html, { lexicon: packedId(packed), api: "./" }),
    },
  ],
  server: { host: "127.0.0.1", proxy: { "^/(api/|definitions/|lexicon-)": url } },
});
await vite.listen();
vite.printUrls();
