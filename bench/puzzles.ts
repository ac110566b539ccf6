/** Times the build as it deals for practice, plans a year and exports a site. */
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { LanguageFolder } from "../scripts/words/language-folder.ts";
import { planInThreads } from "../src/cli/plan-task.ts";
import { addDays } from "../src/core/day.ts";
import { BUILT_IN_CODES } from "../src/languages/built-in.ts";
import { newestOf } from "../src/languages/editions.ts";
import { DEFAULT_LANGUAGE } from "../src/lexicon/language.ts";
import { KINDS, kindTitle } from "../src/play/puzzle.ts";
import { built } from "../src/testing/built.ts";
import { CLI } from "../src/testing/wordgrid.ts";
import { alternate, figure, median, millisecondsOf, type Row } from "./measure.ts";

const DEALS = 50;

export async function benchDeals(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const code of BUILT_IN_CODES) {
    const lexicon = await built.loadLexicon(code);
    const measured: string[] = [];
    for (const kind of KINDS) {
      const times: number[] = [];
      for (let seed = 0; seed < DEALS; seed++) {
        const level = "size" in kind ? undefined : 1 + (seed % 5);
        times.push(await millisecondsOf(() => built.deal(lexicon, { ...kind, level }, `${seed}`)));
      }
      measured.push(`${kindTitle(kind)} ${figure(median(times))} (${figure(Math.max(...times))})`);
    }
    rows.push([
      `Deal for practice in \`${code}\`: median ms (worst)`,
      measured.join(", "),
      `Median ${code === DEFAULT_LANGUAGE ? 150 : 300} ms`,
    ]);
  }
  return rows;
}

/** English is planned, as it has the most themes. */
export async function benchPlan(): Promise<Row[]> {
  const folder = new LanguageFolder(DEFAULT_LANGUAGE);
  const [whole, themes] = [await folder.almanac(), await folder.themes()];
  const from = newestOf(whole.editions).firstDay;
  const almanac = { ...whole, calendar: whole.calendar.slice(0, whole.calendar.indexOf(from)) };
  const start = performance.now();
  await planInThreads(almanac, { from, to: addDays(from, 364), themes });
  return [
    [
      "Plan a year of English, on every core",
      `${figure((performance.now() - start) / 60_000)} minutes`,
      "10 minutes",
    ],
  ];
}

export async function benchExport(folder: string): Promise<Row[]> {
  const site = join(folder, "site");
  const exportSite = (): Promise<number> => {
    rmSync(site, { recursive: true, force: true });
    return millisecondsOf(() => execFileSync(process.execPath, [CLI, "export", site], { stdio: "ignore" }));
  };
  const [time] = await alternate([exportSite], 3);
  return [["A default `export`", `${figure(time / 1000)} s`, ""]];
}
