import { once } from "node:events";
import { type Command, Option } from "commander";
import { fitMemoryTo } from "../server/rooms/memory.ts";
import { databaseOption } from "./database-option.ts";
import { type KeepOptions, keepOption, newBoardsOption } from "./kept-dailies.ts";
import {
  addCommand,
  type LexiconOptions,
  SITE_LANGUAGES,
  siteOffers,
  warnOfUnusedSite,
} from "./lexicon-options.ts";
import { say, write } from "./output.ts";
import { publisherOf } from "./site-file/brand.ts";
import { rootUrl, wholeNumber } from "./values.ts";

interface ServeOptions extends LexiconOptions, KeepOptions {
  readonly host: string;
  readonly port: number;
  readonly database: string;
  readonly origin?: readonly string[];
  readonly embedOrigin?: readonly string[];
  readonly rateLimit?: number;
  readonly storageLimit?: number;
  readonly check?: true;
  readonly trustProxy?: true;
  readonly log: boolean;
  readonly siteUrl?: string;
}

const LOOPBACK = "127.0.0.1";
const LONGEST_STOP_MS = 7700;

const EXAMPLES = `
  wordgrid serve
  wordgrid serve --host 0.0.0.0 --port 3000 --database ./results.db
  wordgrid serve --language es,en
  wordgrid serve --language nl --words woorden.txt
  wordgrid serve --database postgres://wordgrid@localhost/wordgrid --origin https://games.example`;

export function addServe(program: Command): void {
  const addOrigin = (text: string, origins: readonly string[] = []): string[] => [
    ...origins,
    new URL(rootUrl(text)).origin,
  ];
  addCommand(
    program,
    "serve",
    "serve the site, with standings, sync, groups and rooms",
    EXAMPLES,
    SITE_LANGUAGES,
  )
    .addOption(new Option("--host <host>", "the address to listen on").env("HOST").default(LOOPBACK))
    .addOption(
      new Option("--port <port>", "0 picks a free one")
        .env("PORT")
        .argParser(wholeNumber(0, 65_535))
        .default(8080),
    )
    .addOption(databaseOption())
    .option("--origin <url>", "let pages at this origin use the API; may be repeated", addOrigin)
    .option(
      "--embed-origin <url>",
      "let pages at this origin show the games in a frame; may be repeated",
      addOrigin,
    )
    .option(
      "--rate-limit <n>",
      "requests of each kind a minute from one address, 0 for no limit (default: enough for a school)",
      wholeNumber(0, 1e9),
    )
    .option(
      "--storage-limit <MB>",
      "what one address may store of each kind in a day, 0 for no limit (default: enough for a school)",
      wholeNumber(0, 1e9),
    )
    .option("--trust-proxy", "take the client's address from the last entry of X-Forwarded-For")
    .option("--site-url <url>", "the site's public address, so that links unfurl with an image", rootUrl)
    .addOption(keepOption())
    .addOption(newBoardsOption())
    .option("--no-log", "log no requests")
    .option("--check", "start, try a write to the database, and stop; exits 2 if any of that fails")
    .action(serve);
}

async function serve(options: ServeOptions): Promise<void> {
  const { offers } = await siteOffers(options);
  fitMemoryTo(0);
  // The server is loaded here, so that the other commands start without its libraries.
  const { startServer } = await import("../server/start.ts");
  const server = await startServer(
    {
      ...options,
      ...(await publisherOf(options.site)),
      offers,
      // A variable that is set but empty must not open the server to every network.
      address: options.host || LOOPBACK,
      origins: options.origin ?? [],
      embedOrigins: options.embedOrigin ?? [],
      trustProxy: options.trustProxy ?? false,
    },
    // A check that fails prints only the line that gives its cause.
    options.check ? () => {} : say,
  );
  if (options.check) {
    await server.checkDatabase().finally(server.stop);
    return write("Wordgrid starts, and its database takes results.\n");
  }
  const signalled = new EventTarget();
  // The handlers stay, because a terminal and npm may each pass on the same Ctrl+C.
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => signalled.dispatchEvent(new Event("stop")));
  const stopped = once(signalled, "stop");
  warnOfUnusedSite(options);
  await write(`Wordgrid is at ${server.url}\n`);
  await stopped;
  // Something that cannot be cancelled, such as a name lookup, might outlast the server.
  setTimeout(() => process.exit(), LONGEST_STOP_MS).unref();
  await server.stop();
}
