/** The pages with reload on save, in front of a built server that gives them puzzles and standings. */
import { createServer } from "vite";
import { builtInOffers } from "../src/languages/built-in.ts";
import { startServer } from "../src/server/start.ts";
import { versionOf } from "../src/site/assemble.ts";
import { fillHead, fillWords } from "../src/site/head.ts";
import { siteLanguages } from "../src/site/languages.ts";
import { WEBSITE } from "./build/vite-config.ts";

const offers = builtInOffers();
const languages = await siteLanguages(offers);
const { url } = await startServer(
  {
    offers,
    address: "127.0.0.1",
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
const vite = await createServer({
  ...WEBSITE,
  logLevel: "info",
  plugins: [
    WEBSITE.plugins,
    {
      name: "wordgrid-config",
      transformIndexHtml: (html) =>
        fillHead(fillWords(html, languages[0]), languages, { version: versionOf(languages), api: "./" }),
    },
  ],
  server: { host: "127.0.0.1", proxy: { "^/(api/|definitions/|languages/|spellings/|lexicon-)": url } },
});
await vite.listen();
vite.printUrls();
