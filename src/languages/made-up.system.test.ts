/** A made-up language, from the dealer to the server. e2e/editions.spec.ts plays it in pages. */
import { randomUUID } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { wordValue } from "../cheatle/tiles.ts";
import { listWords, solve } from "../index.ts";
import { checkLanguage, foldLetters } from "../lexicon/language.ts";
import { dailyOf } from "../play/daily.ts";
import { idOf, KINDS } from "../play/puzzle.ts";
import { makeBackup, restoreBackup } from "../saves/backup.ts";
import { currentStreak, historyOf } from "../saves/history.ts";
import { getJson, post } from "../testing/api.ts";
import { breaksBetween } from "../testing/api-breaks.ts";
import { FakeBrowser } from "../testing/browser-parts.ts";
import released from "../testing/fixtures/openapi.json" with { type: "json" };
import { MADE_UP, madeUpLanguage, serveOffers } from "../testing/made-up.ts";
import { everyPath, slowGriddle } from "../testing/twins.ts";
import { lexiconOf } from "./almanac.ts";
import { builtInOffers } from "./built-in.ts";

const other = await madeUpLanguage();
const server = await serveOffers([...builtInOffers(["en"]), other]);
afterAll(() => server.stop());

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
    const puzzle = dailyOf(other, { ...kind, day: "2026-06-10" });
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
