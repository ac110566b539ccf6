/** Words a report as tables, which a terminal and a page both show. */
import { recordOf } from "../../play/game.ts";
import type { Names } from "../../protocol/brand.ts";
import type { Report } from "../../server/admin/report.ts";

export interface Table {
  readonly title: string;
  readonly note: string;
  readonly headings: readonly string[];
  /** A row's `bar` is from 0 to 1, and draws its last cell. */
  readonly rows: readonly { readonly cells: readonly string[]; readonly bar: number }[];
}

const WEEKS_SHOWN = 12;
const NONE = "–";

export const count = (value: number): string => value.toLocaleString("en");
const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
const percent = (share: number | null): string => (share === null ? NONE : `${Math.round(share * 100)}%`);
const mean = (value: number | null): string => value?.toFixed(1) ?? NONE;

export function bytesText(bytes: number): string {
  const [unit, size] = bytes >= 1e9 ? ["GB", bytes / 1e9] : ["MB", bytes / 1e6];
  return `${size.toLocaleString("en", { maximumSignificantDigits: size < 10 ? 2 : 3 })} ${unit}`;
}

export function periodText({ from, to, players, results }: Report): string {
  return `${counted(players, "player")} sent ${counted(results, "result")} for the dailies of ${from} to ${to}.`;
}

export function daysTable({ days }: Report, shown: number): Table {
  const most = Math.max(1, ...days.slice(-shown).map(({ players }) => players));
  return {
    title: "Players by day",
    note: "A player is a browser, or linked ones, that sent a result. Days are the puzzles' dates.",
    headings: ["Day", "Results", "Players"],
    rows: days.slice(-shown).map(({ day, results, players }) => ({
      cells: [day, count(results), count(players)],
      bar: players / most,
    })),
  };
}

export function otherTables(report: Report, names: Names): Table[] {
  const tables = [...playerTables(report), ...puzzleTables(report, names)];
  return [...tables.filter(({ rows }) => rows.length > 0), databaseTable(report)];
}

function shareRow(cells: readonly string[], share: number | null): Table["rows"][number] {
  return { cells: [...cells, percent(share)], bar: share ?? 0 };
}

function playerTables({ players: all, results: total, daysPlayed, weeks, languages, days }: Report): Table[] {
  const inEnglish = new Intl.DisplayNames("en", { type: "language" });
  return [
    {
      title: "Who comes back",
      note: "",
      headings: ["Days played", "Players", "Share"],
      rows: daysPlayed
        .filter(({ least }) => all > 0 && least <= days.length)
        .map(({ least, most, players }) => {
          const band = most === least ? `${least}` : `${least} ${most ? `to ${most}` : "or more"}`;
          return shareRow([band, count(players)], players / all);
        }),
    },
    {
      title: "Newcomers",
      note: "Those who came back played again in the week after their first.",
      headings: ["Week of", "New players", "Came back"],
      rows: weeks
        .filter(({ newcomers }) => newcomers > 0)
        .slice(-WEEKS_SHOWN)
        .map(({ monday, newcomers, cameBack }) =>
          shareRow([monday, count(newcomers)], cameBack === null ? null : cameBack / newcomers),
        ),
    },
    {
      title: "Languages",
      note: "",
      headings: ["Language", "Results", "Share"],
      rows: languages.map(({ language, results }) =>
        shareRow([inEnglish.of(language) ?? language, count(results)], results / total),
      ),
    },
  ];
}

function puzzleTables({ levels, pars, missed, missedBefore, languages }: Report, names: Names): Table[] {
  const { stars: mostStars } = recordOf({ game: "cheatle" });
  return [
    {
      title: `${names.cheatle} by level`,
      note: `Stars are the mean, of ${mostStars}. They should fall as the level climbs.`,
      headings: ["Level", "Results", "Won", "Stars"],
      rows: levels.map(({ level, results, won, stars }) => ({
        cells: [
          level === "own" ? "Your days" : `${level ?? "None"}`,
          count(results),
          percent(won),
          mean(stars),
        ],
        bar: Math.min(1, stars / mostStars),
      })),
    },
    {
      title: `${names.griddle} by par`,
      note: "Tries are the mean of the wins. Par is fair if about half of the wins are within it.",
      headings: ["Grid", "Results", "Won", "Tries", "Within par"],
      rows: pars.map(({ size, par, results, won, tries, withinPar }) =>
        shareRow(
          [`${size}×${size}${par ? ` par ${par}` : ""}`, count(results), percent(won), mean(tries)],
          withinPar,
        ),
      ),
    },
    {
      title: "Most missed words",
      note: `These are answers to dailies in the archive. Days from ${missedBefore} on are still being played, and are left out.`,
      headings: ["Word", "Day", "Results", "Missed"],
      rows: missed.map(({ word, language, day, results, found }) =>
        shareRow(
          [languages.length > 1 ? `${word} (${language})` : word, day, count(results)],
          1 - found / results,
        ),
      ),
    },
  ];
}

function databaseTable({ database: { bytes, free, bytesAYear }, unknownResults }: Report): Table {
  const sentences = [
    `It takes ${bytesText(bytes)}${free > bytes / 20 ? `, of which ${bytesText(free)} is free for new games` : ""}.`,
    bytesAYear === null
      ? "It has too few results to tell its growth."
      : `At the pace of the last 30 days, it grows by about ${bytesText(bytesAYear)} a year.`,
    unknownResults > 0 &&
      `Levels, pars and words leave out ${counted(unknownResults, "result")} for boards that these word lists do not deal: give the server's --site or --words.`,
  ];
  return { title: "The database", note: sentences.filter(Boolean).join(" "), headings: [], rows: [] };
}
