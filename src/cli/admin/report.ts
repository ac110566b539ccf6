import { writeFileSync } from "node:fs";
import type { Names } from "../../protocol/brand.ts";
import { makeReport, type Report } from "../../server/admin/report.ts";
import type { GuestServices } from "../../server/services.ts";
import { withFiles } from "../files.ts";
import { siteOffers } from "../lexicon-options.ts";
import { paint, write } from "../output.ts";
import { namesOf } from "../site-file/brand.ts";
import { checkNotDatabase } from "./backup.ts";
import { reportPage } from "./report-page.ts";
import { daysTable, otherTables, periodText, type Table } from "./report-tables.ts";
import { type AdminOptions, visit, withProgress } from "./visit.ts";

interface ReportOptions extends AdminOptions {
  readonly days?: number;
  readonly json?: true;
  readonly html?: string;
}

/** A terminal is shown this many days, unless it asks for more. */
const DAYS_SHOWN = 14;
const BAR_WIDTH = 20;

export async function report(options: ReportOptions): Promise<void> {
  const { days, json, html, site, database } = options;
  const names = namesOf(site);
  if (html !== undefined) checkNotDatabase(html, database);
  const print = async (services: GuestServices): Promise<void> => {
    const made = await withProgress("Dailies read", (step) => makeReport(services, days, step));
    if (json) return write(`${JSON.stringify(made)}\n`);
    if (html === undefined) return write(reportText(made, names, days ?? DAYS_SHOWN));
    const page = await reportPage(made, names);
    withFiles(`cannot write ${html}`, () => writeFileSync(html, page));
    await write(`Wrote ${html}.\n`);
  };
  return visit(options, print, (await siteOffers(options)).offers);
}

function reportText(made: Report, names: Names, days: number): string {
  const tables = [daysTable(made, days), ...otherTables(made, names)];
  return `${[`${paint("bold", names.site)}: ${periodText(made)}`, ...tables.map(tableText)].join("\n\n")}\n`;
}

function tableText({ title, note, headings, rows }: Table): string {
  const lines = rows.length > 0 ? [{ cells: headings, bar: 0 }, ...rows] : [];
  const widths = headings.map((_, column) =>
    Math.max(...lines.map(({ cells }) => cells[column]?.length ?? 0)),
  );
  const body = lines.map(({ cells, bar }) => {
    const padded = cells.map((cell, column) =>
      cell[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0),
    );
    return `  ${padded.join("  ")}  ${"▇".repeat(Math.round(bar * BAR_WIDTH))}`.trimEnd();
  });
  return [paint("bold", title), note, ...body].filter(Boolean).join("\n");
}
