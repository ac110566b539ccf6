import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type Command, Option } from "commander";
import { addDays, FIRST_DAY, localDay } from "../core/day.ts";
import { fingerprint } from "../core/hash.ts";
import { InputError } from "../core/input-error.ts";
import { codeOf } from "../languages/almanac.ts";
import { DEFAULT_LANGUAGE } from "../lexicon/language.ts";
import type { DailyId } from "../play/puzzle.ts";
import { dailyPath } from "../protocol/site.ts";
import { assembleSite } from "../site/assemble.ts";
import { checkExportedBoards } from "../site/earlier-boards.ts";
import { assembleSingleFile, isAsExported, isSingleFile } from "../site/single-file.ts";
import { dayRange } from "./day-range.ts";
import { type FileToWrite, notOurs, writeFolder } from "./export-folder.ts";
import { withFiles } from "./files.ts";
import { type KeepOptions, keepOption, newBoardsOption } from "./kept-dailies.ts";
import {
  addCommand,
  type LexiconOptions,
  SITE_LANGUAGES,
  siteOffers,
  warnOfUnusedSite,
} from "./lexicon-options.ts";
import { say } from "./output.ts";
import { publisherOf } from "./site-file/brand.ts";
import { threadsOption } from "./threads.ts";
import { basePath, rootUrl, wholeNumber } from "./values.ts";

interface ExportOptions extends LexiconOptions, KeepOptions {
  readonly base?: string;
  readonly api?: string;
  readonly siteUrl?: string;
  readonly days: number;
  readonly singleFile?: true;
  readonly threads?: number;
}

const MOST_DAYS_AHEAD = 3660;

const EXAMPLES = `
  wordgrid export site
  wordgrid export site --base /games/ --site-url https://example.org/games/ --api https://api.example.org
  wordgrid export games.html --single-file
  wordgrid export juegos.html --single-file --language es`;

export function addExport(program: Command): void {
  addCommand(
    program,
    "export",
    "write the site as static files, or as one HTML file",
    EXAMPLES,
    SITE_LANGUAGES,
  )
    .argument("<target>", "a folder, or with --single-file an .html file")
    .option(
      "--base <path>",
      "the path that the site is served under (default: that of --site-url, or /)",
      basePath,
    )
    .option(
      "--api <url>",
      "a Wordgrid server, for standings, sync, groups, rooms and puzzles that the export lacks",
      rootUrl,
    )
    .option("--site-url <url>", "the site's public address, so that links unfurl with an image", rootUrl)
    .option("--days <n>", "how many days past today get puzzle files", wholeNumber(0, MOST_DAYS_AHEAD), 60)
    .addOption(
      new Option("--single-file", "write both games into one file").conflicts(["base", "api", "days"]),
    )
    .addOption(keepOption())
    .addOption(newBoardsOption())
    .addOption(threadsOption())
    .action(async (target: string, options: ExportOptions) => {
      await (options.singleFile ? exportFile : exportSite)(target, options);
      warnOfUnusedSite(options);
    });
}

async function exportFile(file: string, options: ExportOptions): Promise<void> {
  if (!/\.html?$/i.test(file)) throw new InputError(`${file} must end in .html for a browser to open it`);
  const { language = [DEFAULT_LANGUAGE] } = options;
  if (language.length > 1)
    throw new InputError(`a single file holds one language, but --language names ${language.join(", ")}`);
  const { offers } = await siteOffers({ ...options, language });
  const page = await assembleSingleFile(offers[0], options.siteUrl, await publisherOf(options.site));
  withFiles(`cannot write ${file}`, () => {
    const earlier = existsSync(file) ? readFileSync(file, "utf8") : "";
    if (earlier !== "" && !isSingleFile(earlier)) throw notOurs(file);
    if (earlier !== "" && !isAsExported(earlier)) {
      const kept = file.replace(/\.html?$/i, (ending) => `.${fingerprint(earlier)}${ending}`);
      renameSync(file, kept);
      say(`kept the earlier ${file} as ${kept}, as it may have been edited`);
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, page);
  });
  say(`wrote ${file}, ${Math.round(Buffer.byteLength(page) / 1000)} KB`);
}

async function exportSite(folder: string, options: ExportOptions): Promise<void> {
  if (folder === "") throw new InputError("name a folder to write the site to");
  if (/\.html?$/i.test(folder))
    throw new InputError(`add --single-file to write ${folder}, or name a folder`);
  const { offers, kinds } = await siteOffers(options);
  if (!options.newBoards)
    withFiles(`cannot write to ${folder}`, () => checkExportedBoards(folder, offers, kinds));
  const { base, api } = options;
  // An address with no path of its own takes the base's.
  const siteUrl = options.siteUrl?.replace(/(?<=\/\/[^/]+)\/$/, () => base ?? "/");
  const pages = await assembleSite({ offers, base, api, siteUrl, ...(await publisherOf(options.site)) });
  const lastDay = addDays(localDay(new Date()), options.days);
  const days: DailyId[][] = [];
  for (const language of offers.map(codeOf)) {
    for (let day = FIRST_DAY; day <= lastDay; day = addDays(day, 1))
      days.push(kinds.map((kind) => ({ ...kind, day, language })));
  }
  const range = dayRange({ offers, json: true }, days, options.threads);
  async function* files(): AsyncGenerator<FileToWrite> {
    for (const [path, read] of pages) yield [path, await read()];
    for await (const { id, text } of range) yield [dailyPath(id), text];
  }
  const written = await writeFolder(folder, [...pages.keys(), ...days.flat().map(dailyPath)], files());
  range.skipped().forEach(say);
  say(`wrote ${written} files to ${folder}, with puzzles up to ${lastDay}`);
}
