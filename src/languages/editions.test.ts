/** Another language and a second edition, from the dealer to the server. e2e/editions.spec.ts plays them in pages. */
import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { wordValue } from "../cheatle/tiles.ts";
import { daily, listWords, loadLexicon, solve } from "../index.ts";
import { checkLanguage, foldLetters } from "../lexicon/language.ts";
import { dailyOf } from "../play/deal.ts";
import { idOf, KINDS } from "../play/puzzle.ts";
import { makeBackup, restoreBackup } from "../saves/backup.ts";
import { currentStreak, historyOf } from "../saves/history.ts";
import { getJson, post } from "../testing/api.ts";
import { breaksBetween } from "../testing/api-breaks.ts";
import { FakeBrowser } from "../testing/browser-parts.ts";
import released from "../testing/fixtures/openapi.json" with { type: "json" };
import { MADE_UP, madeUpLanguage, serveEditions, twoEditions } from "../testing/made-up.ts";
import { everyPath, slowGriddle } from "../testing/twins.ts";
import { findEdition, lexiconOf } from "./editions.ts";

const CHANGE = "2026-06-11";
const [first, second] = await twoEditions(CHANGE);
const other = await madeUpLanguage();
const editions = [first, second, other];
const server = await serveEditions(editions);
afterAll(() => server.stop());

const dealIn = (edition, id) => dailyOf(edition, lexiconOf(edition), id);
const winningWords = (puzzle) => puzzle.top ?? [puzzle.words[0].word, puzzle.words.at(-1).word];

function win(browser, puzzle) {
  const { session, ended } = browser.open(puzzle);
  session.resume();
  for (const word of winningWords(puzzle)) expect(session.act({ word })).toBeUndefined();
  const { edition, lexicon } = puzzle;
  return { player: randomUUID(), ...idOf(puzzle), edition, lexicon, moves: ended[0].moves };
}

describe("a language of 32 tiles", () => {
  const lexicon = lexiconOf(other);
  const words = listWords(lexicon).map(({ word }) => word);

  test("keeps its own letters, and folds the rest", () => {
    expect([MADE_UP.alphabet.length, new Set(words.join("")).size]).toEqual([32, 32]);
    expect(foldLetters(MADE_UP, `AÑO ${"Üb".normalize("NFD")} è ß`)).toBe("año üb e éé");
    expect(solve(lexicon, "cheatle", "CÅÖ dog HÜÑ").words.map(({ word }) => word)).toContain("cåö");
    expect(() => solve(lexicon, "cheatle", "cåö/dog/hжñ")).toThrow("not a letter among");
  });

  test.each([
    [{ alphabet: `${MADE_UP.alphabet}ý` }, "up to 32"],
    [{ dice: MADE_UP.dice.slice(1) }, "sixteen dice"],
    [{ values: ["abc"] }, "one value"],
  ])("%j is refused", (change, cause) =>
    expect(() => checkLanguage({ ...MADE_UP, ...change })).toThrow(cause),
  );

  test.each(KINDS)("deals, saves and posts %j, and the slow twin agrees on its words", async (kind) => {
    const puzzle = dealIn(other, { ...kind, day: "2026-06-10" });
    const { board } = puzzle;
    expect([puzzle.language, puzzle.unkept, board]).toEqual([
      "xx",
      undefined,
      expect.stringMatching(/[äåéñöü]/),
    ]);
    if (puzzle.top) {
      const onBoard = words.filter((word) => everyPath(board, word).length > 0);
      expect(Object.fromEntries(puzzle.words.map(({ word, score }) => [word, score]))).toEqual(
        Object.fromEntries(onBoard.map((word) => [word, wordValue(MADE_UP, word)])),
      );
    } else {
      expect(new Set(puzzle.words)).toEqual(new Set(slowGriddle(new Set(words), board)));
    }

    const [browser, elsewhere] = [new FakeBrowser(), new FakeBrowser()];
    const result = win(browser, puzzle);
    restoreBackup(elsewhere.newStore(), Buffer.from(makeBackup(browser.newStore())));
    expect(elsewhere.open(puzzle).session.progress.value.state.found).toEqual(winningWords(puzzle));
    const streakIn = (code) => currentStreak(historyOf(elsewhere.newStore(), kind.game, code), "2026-06-10");
    expect([streakIn("xx"), streakIn("en")]).toEqual([1, 0]);

    const name = [kind.game, kind.size, "2026-06-10"].filter(Boolean).join("/");
    expect(await getJson(server.url, `xx/${name}.json`)).toEqual(puzzle);
    expect((await post(server.url, result)).status).toBe(200);
    const playersAt = async (path) => (await getJson(server.url, path)).players;
    expect([await playersAt(`xx/standings/${name}`), await playersAt(`standings/${name}`)]).toEqual([1, 0]);
    expect((await post(server.url, { ...result, language: "yy" })).status).toBe(409);
  });

  test("adds its routes to the API's document, and takes nothing from it", async () => {
    const document = await getJson(server.url, "openapi.json");
    expect(breaksBetween(released, document)).toEqual([]);
    expect(Object.keys(document.paths).filter((path) => path.includes("/xx/"))).toHaveLength(6);
  });
});

describe("a second edition", () => {
  const cheatleOn = (day) => ({ game: "cheatle", day });

  test("deals from its first day, and earlier dailies stay the same", async () => {
    const english = await loadLexicon();
    for (const day of ["2026-01-01", "2026-06-10"])
      expect(await getJson(server.url, `cheatle/${day}.json`)).toEqual(daily(english, cheatleOn(day)));
    const changed = await getJson(server.url, `cheatle/${CHANGE}.json`);
    expect(changed).toMatchObject({ edition: 2, lexicon: second.lexicon, number: 162 });
    expect(changed.board).not.toBe(daily(english, cheatleOn(CHANGE)).board);
  });

  test("lets a streak run across the change", async () => {
    const browser = new FakeBrowser();
    for (const day of ["2026-06-10", CHANGE, "2026-06-12"]) {
      win(browser, dealIn(findEdition(editions, { day }), cheatleOn(day)));
      await browser.clock.pass(86_400_000);
    }
    const history = historyOf(browser.newStore(), "cheatle", "en");
    expect(history.days().map((day) => history.on(day)[0].save.edition)).toEqual([1, 2, 2]);
    expect(currentStreak(history, "2026-06-12")).toBe(3);
  });

  test("takes a result from the old edition, even of a later day, and ranks it with its own board", async () => {
    const playersAfter = async (edition, day) =>
      (await (await post(server.url, win(new FakeBrowser(), dealIn(edition, cheatleOn(day))))).json())
        .players;
    expect(await playersAfter(first, "2026-06-09")).toBe(1);
    expect([
      await playersAfter(first, CHANGE),
      await playersAfter(first, CHANGE),
      await playersAfter(second, CHANGE),
    ]).toEqual([1, 2, 1]);
    const early = win(new FakeBrowser(), dealIn(second, cheatleOn("2026-06-09")));
    expect((await post(server.url, early)).status).toBe(409);
  });
});
