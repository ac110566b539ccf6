/** Measures the server on loopback: a cached puzzle against a bare server, its memory, and standings at two sizes. */
import { execFile, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { addDays, FIRST_DAY } from "../src/core/day.ts";
import { seededRandom } from "../src/core/random.ts";
import { type Daily, dailyName, KINDS } from "../src/play/puzzle.ts";
import { DAY, getJson, post } from "../src/testing/api.ts";
import { findProgram } from "../src/testing/programs.ts";
import { type Served, serve } from "../src/testing/wordgrid.ts";
import { alternate, figure, millisecondsOf, type Row } from "./measure.ts";
import { peakMegabytes } from "./memory.ts";

const BARE_SERVER = `
  const body = Buffer.from(process.argv[1], "base64");
  const headers = { "Content-Type": "application/json", "Content-Encoding": "gzip", "Content-Length": body.length };
  const server = require("node:http").createServer((_, response) => response.writeHead(200, headers).end(body));
  server.listen(0, "127.0.0.1", () => console.log(server.address().port));`;

export async function benchServer(folder: string): Promise<Row[]> {
  const server = await serve(["--database", join(folder, "results.db"), "--rate-limit", "0"]);
  try {
    const rate = await puzzleRate(server);
    for (let offset = 0; offset < 300; offset++) {
      const day = addDays(FIRST_DAY, offset);
      await Promise.all(KINDS.map((kind) => getJson(server.url, `${dailyName({ ...kind, day })}.json`)));
    }
    const standings = await standingsAtScale(server);
    const memory = `${figure(peakMegabytes(server.child.pid))} MB resident`;
    return [rate, ...standings, ["The server's peak memory through all of that", memory, "Under 150 MB"]];
  } finally {
    await server.stop();
  }
}

async function puzzleRate({ url }: Served): Promise<Row> {
  const row = (measured: string): Row => [
    "Serve a cached puzzle, with the request log on",
    measured,
    "12% of bare `node:http`",
  ];
  const wrk = findProgram(["wrk"]);
  if (!wrk) return row("Not measured: install wrk");
  const address = `${url}api/v1/cheatle/${DAY}.json`;
  const body = gzipSync(await (await fetch(address)).text(), { level: 9 });
  const bare = spawn(process.execPath, ["--eval", BARE_SERVER, body.toString("base64")], { env: {} });
  try {
    const port = Number(await once(bare.stdout, "data"));
    const rate = (target: string) => async (): Promise<number> => {
      const { stdout } = await promisify(execFile)(wrk, [
        "-t1",
        "-c32",
        "-d2s",
        "-H",
        "Accept-Encoding: gzip",
        target,
      ]);
      return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
    };
    const [ours, theirs] = await alternate([rate(address), rate(`http://127.0.0.1:${port}/`)]);
    return row(`${figure((100 * ours) / theirs)}%: ${figure(ours)} against ${figure(theirs)} a second`);
  } finally {
    bare.kill();
  }
}

async function standingsAtScale({ url }: Served): Promise<Row[]> {
  const random = seededRandom("bench");
  const fill = async (day: string, count: number): Promise<() => Promise<string>> => {
    const { words } = await getJson<Daily>(url, `cheatle/${day}.json`);
    const postOne = async (): Promise<string> => {
      const found = new Set(Array.from({ length: 4 }, () => words[random(random(words.length) + 1)]?.word));
      const moves = [
        ...Array.from(found, (word) => ({ at: 0, word })),
        { at: random(600_001), finish: true },
      ];
      const response = await post(url, { player: randomUUID(), game: "cheatle", day, moves });
      if (!response.ok) throw new Error(await response.text());
      return response.text();
    };
    for (let done = 0; done < count; done += 8) await Promise.all(Array.from({ length: 8 }, postOne));
    return postOne;
  };
  const [postToFew, postToMany] = [await fill(FIRST_DAY, 1000), await fill(DAY, 100_000)];
  const read = (day: string) => (): Promise<unknown> => getJson(url, `standings/cheatle/${day}`);
  const compare = async (work: string, few: () => unknown, many: () => unknown): Promise<Row> => {
    const [small, large] = await alternate([() => millisecondsOf(few), () => millisecondsOf(many)], 101);
    return [
      `${work} at 100,000 results`,
      `${figure(large / small)} times as long as at 1,000: ${figure(large)} ms`,
      "2 times",
    ];
  };
  return [
    await compare("Read standings", read(FIRST_DAY), read(DAY)),
    await compare("Post a result", postToFew, postToMany),
  ];
}
