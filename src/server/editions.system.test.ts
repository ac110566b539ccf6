/** Tests results across the change of edition, and results for boards that the server does not have. */
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { askAs, getJson, post } from "../testing/api.ts";
import { built } from "../testing/built.ts";
import { startServerOn } from "../testing/servers.ts";
import { CLI, scratchFolder, serve, stoppedAt } from "../testing/wordgrid.ts";

const { daily, dailyOf, loadLexicon } = built;
const lexicon = await loadLexicon();
const [LAST, FIRST] = ["2027-01-17", "2027-01-18"];
const cheatleOn = (day) => daily(lexicon, { game: "cheatle", day });
// The weeks on both sides of the change are still open.
const NOW = "2027-01-18T11:00Z";
vi.spyOn(Date, "now").mockReturnValue(Date.parse(NOW));

function resultFor({ game, day, edition, lexicon, board }, words, player = randomUUID()) {
  const moves = [...words.map((word, at) => ({ at, word })), { at: 99, finish: true }];
  return { player, game, day, edition, lexicon, board, moves };
}

async function groupOf(url, player) {
  return (await askAs(url, player, "POST groups", { name: "Us", nickname: "Ana" })).body.id;
}

const { url, stop } = await startServerOn(":memory:");
afterAll(() => stop());

describe("a built-in language", () => {
  test("gives what the library gives, on both sides of the change", async () => {
    for (const day of [LAST, FIRST])
      expect(await getJson(url, `cheatle/${day}.json`)).toEqual(cheatleOn(day));
    expect([cheatleOn(LAST).edition, cheatleOn(FIRST).edition]).toEqual([1, 2]);
  });

  test.each([{ board: "cats/qite/beef/rnod" }, { edition: 1, lexicon: "690e4c28", board: undefined }])(
    "refuses a result that was played on %j, and says why",
    async (other) => {
      const response = await post(url, { ...resultFor(cheatleOn("2027-01-19"), []), ...other });
      expect([response.status, (await response.json()).refusal]).toEqual([409, "other-board"]);
      expect((await getJson(url, "standings/cheatle/2027-01-19")).players).toBe(0);
    },
  );

  test("counts a group's best size up to the change, and from then on only the day's", async () => {
    const player = randomUUID();
    const group = await groupOf(url, player);
    const pointsAfter = async (day, size, goals) => {
      const puzzle = daily(lexicon, { game: "griddle", size, day });
      const moves = [puzzle.words[0], puzzle.words.at(-1)].map(({ word }, at) => ({ at, word }));
      const log = goals === 2 ? moves : [moves[0], { at: 9, finish: true }];
      expect((await post(url, { ...resultFor(puzzle, [], player), size, moves: log })).status).toBe(200);
      return (await askAs(url, player, `GET groups/${group}/weeks/${day}`)).body.members[0].points;
    };
    expect([
      await pointsAfter(LAST, 3, 2),
      await pointsAfter(FIRST, 3, 2),
      await pointsAfter(FIRST, 4, 1),
    ]).toEqual([2, 0, 1]);
  });

  test("holds a result to its own puzzle's tries", async () => {
    const puzzle = daily(lexicon, { game: "griddle", size: 3, day: FIRST });
    const misses = puzzle.words
      .filter(({ score }) => score !== puzzle.high)
      .map(({ word }, at) => ({ at, word }));
    const statusOf = async (count) =>
      (await post(url, { ...resultFor(puzzle, []), size: 3, moves: misses.slice(0, count) })).status;
    expect([puzzle.tries < 6, await statusOf(puzzle.tries + 1), await statusOf(puzzle.tries)]).toEqual([
      true,
      422,
      200,
    ]);
  });

  test("counts an old log that holds a slur, and never prints the slur", async () => {
    const [first, second] = lexicon.almanac.editions;
    const whole = { ...lexicon.almanac, editions: [{ ...first, withheld: "" }, second] };
    const slurOn = (day) =>
      dailyOf(whole, { game: "cheatle", day }).words.find(({ word }) =>
        first.withheld.split(" ").includes(word),
      );
    const day = Array.from({ length: 28 }, (_, date) => `2026-02-${`${date + 1}`.padStart(2, 0)}`).find(
      slurOn,
    );
    const [puzzle, slur, player] = [cheatleOn(day), slurOn(day), randomUUID()];
    const group = await groupOf(url, player);
    expect((await post(url, resultFor(puzzle, [slur.word, puzzle.top[0]], player))).status).toBe(200);
    const [result] = (await askAs(url, player, `GET groups/${group}/${day}`)).body.members[0].results;
    expect(result).toMatchObject({
      score: slur.score + puzzle.words[0].score,
      words: 2,
      found: [puzzle.top[0]],
    });
    expect((await getJson(url, `standings/cheatle/${day}/words`)).words).toEqual([
      { word: puzzle.top[0], players: 1 },
    ]);
    expect((await post(url, resultFor(puzzle, ["sodomitically"]))).status).toBe(422);
  });
});

test("when a day's board changes, its results stay with the board that they were played on, and a group keeps its points", async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const [database, kept] = [join(folder.path, "results.db"), join(folder.path, "kept.jsonl")];
  const [puzzle, player] = [cheatleOn(FIRST), randomUUID()];
  writeFileSync(kept, JSON.stringify({ ...puzzle, board: cheatleOn("2027-01-19").board }));
  let group: string;
  const seenWith = async ({ url, stop }, act = async () => {}) => {
    await act(url);
    const { players } = await getJson(url, `standings/cheatle/${FIRST}`);
    const { points } = (await askAs(url, player, `GET groups/${group}/weeks/${FIRST}`)).body.members[0];
    await stop();
    return { players, points };
  };
  const play = async (url) => {
    group = await groupOf(url, player);
    await post(url, resultFor(puzzle, puzzle.top.slice(0, 2), player));
  };
  expect(await seenWith(await startServerOn(database), play)).toEqual({ players: 1, points: 2 });
  const flags = ["--database", database, "--keep-dailies", kept, "--new-boards"];
  const changed = await serve(flags, CLI, stoppedAt(NOW));
  expect(await seenWith(changed)).toEqual({ players: 0, points: 2 });
  expect(await seenWith(await startServerOn(database))).toEqual({ players: 1, points: 2 });
});
