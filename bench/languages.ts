/** The server with every language in use at once. */
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { addDays, FIRST_DAY } from "../src/core/day.ts";
import { BUILT_IN_CODES, builtInLanguage } from "../src/languages/built-in.ts";
import { DEFAULT_LANGUAGE } from "../src/lexicon/language.ts";
import { spellingsPath } from "../src/lexicon/spellings.ts";
import { type Daily, KINDS } from "../src/play/puzzle.ts";
import { dailyPath } from "../src/protocol/site.ts";
import { askAs, cheatleResult, post } from "../src/testing/api.ts";
import { wordsFileOf } from "../src/testing/site.ts";
import { serve } from "../src/testing/wordgrid.ts";
import { figure, type Row } from "./measure.ts";
import { peakMegabytes } from "./memory.ts";

const DAYS = 30;

export async function benchLanguages(folder: string): Promise<Row[]> {
  const peakWith = async (codes: readonly string[]): Promise<string> => {
    const server = await serve(["--database", join(folder, `${codes.length}.db`), "--rate-limit", "0"]);
    try {
      await Promise.all(codes.map((code) => use(server.url, code)));
      return figure(peakMegabytes(server.child.pid));
    } finally {
      await server.stop();
    }
  };
  const [all, english] = [await peakWith(BUILT_IN_CODES), await peakWith([DEFAULT_LANGUAGE])];
  return [
    [
      `The server's peak memory with ${DAYS} days of dailies, results, word files and a room in each language`,
      `${all} MB resident, against ${english} MB for English alone`,
      "Under 250 MB",
    ],
  ];
}

async function use(url: string, language: string): Promise<void> {
  const check = ({ status }: { status: number }): void => {
    if (status >= 300) throw new Error(`The server answered ${status} in ${language}`);
  };
  const get = async (path: string): Promise<string> => {
    const response = await fetch(url + path);
    check(response);
    return response.text();
  };
  for (let offset = 0; offset < DAYS; offset++) {
    const day = addDays(FIRST_DAY, offset);
    const [cheatle = ""] = await Promise.all(KINDS.map((kind) => get(dailyPath({ ...kind, day, language }))));
    const { words } = JSON.parse(cheatle) as Daily;
    const found = words.slice(0, 3).map(({ word }) => word);
    check(await post(url, { ...cheatleResult(found, 9), day, language }));
    await get(await wordsFileOf(language));
    if (builtInLanguage(language)?.spellings)
      for (const word of found) await get(spellingsPath(language, word));
    if (offset % 10 > 0) continue;

    const host = randomUUID();
    const room = await askAs(url, host, "POST rooms", { game: "cheatle", seconds: 60, language });
    const { code } = room.body as { code: string };
    check(await askAs(url, host, `POST rooms/${code}/players`, { nickname: "Host" }));
    check(await askAs(url, host, `POST rooms/${code}/rounds`));
  }
}
