/** A program written against a release gets the same answers from this build, where it has the same words and boards. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { cheatleResult, DAY, getJson } from "../../src/testing/api.ts";
import { breaksBetween } from "../../src/testing/api-breaks.ts";
import { BOARD_A, cheatleOf, expect, test } from "../player.ts";
import { RELEASES, THIS_BUILD } from "./releases.ts";
import { command, ownList } from "./steps.ts";

const KINDS = [{ game: "cheatle" }, ...[3, 4, 5, 6, 7].map((size) => ({ game: "griddle", size }))];
const BOARDS = `# mine\n${BOARD_A.board}\n\nCATS QUITE BEEF RNOD\nca/t\nsers/patg/line/sers\n`;

const COMMANDS = [
  "daily cheatle",
  "daily griddle --size 7 --day 2026-03-01 --days 3",
  "daily griddle --day 2026-02-20 --days 3 --json",
  `solve cheatle ${BOARD_A.board} --words LIST`,
  `solve cheatle ${BOARD_A.board} --scoring classic --json --words LIST`,
  "solve griddle cbd/aoe/trn --words LIST",
  "solve griddle cbd/aoe/trn --totals --words LIST",
  "solve cheatle - --words LIST",
  "solve cheatle - --json --words LIST",
  "solve cheatle - --totals --words LIST",
  "words --words LIST",
  "words --only familiar --game griddle --words LIST",
  "words --game cheatle --words LIST",
  "daily cheatle --day 2025-12-31",
  "daily griddle --size 8",
  "solve griddle cbd/ao/trn",
  "words --words missing.txt",
  "serve --port none",
];

/** All that a caller can see of many calls, good and bad. */
async function useLibrary({ root }) {
  const library = await import(pathToFileURL(join(root, "dist/index.js")).href);
  const lexicon = await library.loadLexicon();
  const own = library.buildLexicon(["cat", "car", "cot", "bat"], ["cot"]);
  const attempt = (call) => {
    try {
      return call();
    } catch (error) {
      return { isInputError: error instanceof library.InputError, message: error.message };
    }
  };
  const playThrough = (puzzle, relaxed) => {
    let state = library.startGame(puzzle, { relaxed });
    const words = [...puzzle.words.slice(5, 14), puzzle.words[5], { word: "zzz" }, { word: "a" }];
    const moves = [
      ...words.map(({ word }) => ({ word })),
      { hint: 0 },
      { pause: true },
      {},
      { finish: true },
    ];
    return moves.map((move, index) => {
      const outcome = library.play(state, { at: 1000 * index, ...move });
      if (outcome.ok) state = outcome.state;
      return [outcome, library.resultOf(state), library.replay(state, [{ at: 0, finish: true }])];
    });
  };
  const dailies = KINDS.map((kind) => library.daily(lexicon, { ...kind, day: DAY }));
  return {
    exports: Object.fromEntries(Object.entries(library).map(([name, value]) => [name, typeof value])),
    lexicons: [own].map(({ id, size }) => ({ id, size })),
    words: library.listWords(own),
    dailies,
    solved: [
      library.solve(own, "griddle", "cbd/aoe/trn"),
      library.solve(own, "cheatle", BOARD_A.board, { scoring: "classic" }),
    ],
    games: dailies.slice(0, 3).flatMap((puzzle) => [playThrough(puzzle, false), playThrough(puzzle, true)]),
    mistakes: [
      () => library.parseBoard("cheatle", "CATS QUITE BEEF RNOD"),
      () => library.parseBoard("griddle", "cbd/ao/trn"),
      () => library.buildLexicon(["año"]),
      () => library.daily(lexicon, { game: "cheatle", day: "2026-02-30" }),
      () => library.deal(own, { game: "griddle", size: 7 }, "seed"),
    ].map(attempt),
  };
}

for (const release of RELEASES) {
  test(`the library answers as ${release.name}'s did`, async () => {
    expect(await useLibrary(THIS_BUILD)).toMatchObject(await useLibrary(release));
  });

  test(`the commands print and exit as ${release.name}'s did`, async ({ folder }) => {
    const list = ownList(folder);
    for (const line of COMMANDS) {
      const args = line.split(" ").map((word) => (word === "LIST" ? list : word));
      const [then, now] = [await command(release, args, BOARDS), await command(THIS_BUILD, args, BOARDS)];
      expect.soft([now.code, now.stdout], line).toEqual([then.code, then.stdout]);
    }
  });

  test(`every flag of ${release.name} is still offered`, async () => {
    for (const name of ["serve", "daily", "solve", "words", "export"]) {
      const flagsOf = async (version) => (await command(version, [name, "--help"])).stdout.match(/--[\w-]+/g);
      expect(await flagsOf(THIS_BUILD)).toEqual(expect.arrayContaining(await flagsOf(release)));
    }
  });

  test(`the server answers as ${release.name}'s did, and has all of its scripts and styles`, async ({
    ownServer,
  }) => {
    const servers = [await ownServer([], release.cli), await ownServer([], THIS_BUILD.cli)];
    const documents = await Promise.all(servers.map(({ url }) => getJson(url, "openapi.json")));
    expect(breaksBetween(...documents)).toEqual([]);

    const posting = (body) => ["api/v1/results", { method: "POST", body: JSON.stringify(body) }];
    const worker = await (await fetch(`${servers[0].url}sw.js`)).text();
    const assets = worker.split("\n")[0].match(/assets\/[^"]+/g);
    expect(assets.length).toBeGreaterThan(30);
    for (const [path, options] of [
      posting(cheatleResult(cheatleOf().top)),
      posting(cheatleResult(["zzz"], 5)),
      posting(cheatleResult([])),
      posting({ ...cheatleResult([], 5), lexicon: "00000000" }),
      posting({ ...cheatleResult([], 5), edition: 2 }),
      posting({ ...cheatleResult([], 5), player: "me" }),
      posting({ padding: "x".repeat(70_000) }),
      ...[`cheatle/${DAY}.json`, `griddle/7/${DAY}.json`, `standings/cheatle/${DAY}`].map((end) => [
        `api/v1/${end}`,
      ]),
      ...["cheatle/2025-12-31.json", "cheatle/2026-02-30.json", `griddle/8/${DAY}.json`].map((end) => [
        `api/v1/${end}`,
      ]),
      ["healthz"],
      ["cheatle?day=2026-01-01", { redirect: "manual" }],
      ...assets.map((asset) => [asset]),
    ]) {
      const [then, now] = await Promise.all(
        servers.map(async ({ url }) => {
          const response = await fetch(url + path, options);
          const headers = ["content-type", "cache-control", "location"].map((name) =>
            response.headers.get(name),
          );
          const body = await response.text();
          // An error's wording is for people, and may improve.
          const isJson = response.ok && path.startsWith("api/");
          return [response.status, headers, isJson ? JSON.parse(body) : response.ok && body];
        }),
      );
      expect.soft(now, path).toMatchObject(then);
    }
  });
}
