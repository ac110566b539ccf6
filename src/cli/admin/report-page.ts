/** Draws a report as one page, which has no script and fetches nothing. */
import { html, raw } from "hono/html";
import { sum } from "../../core/numbers.ts";
import type { Names } from "../../protocol/brand.ts";
import type { Report } from "../../server/admin/report.ts";
import { count, daysTable, otherTables, periodText, type Table } from "./report-tables.ts";

/** The colours are the pages' own, from tokens.css. */
const STYLE = `
:root { color-scheme: light dark; --paper: #f8f3e8; --surface: #fffdf8; --line: #ddd2bc; --ink: #26211b; --muted: #665c4d; --bar: #0d6e68; }
@media (prefers-color-scheme: dark) {
  :root { --paper: #191714; --surface: #2a2621; --line: #423b32; --ink: #f3ecde; --muted: #b8ad9b; --bar: #5fd3c5; }
}
* { box-sizing: border-box; print-color-adjust: exact; }
body { max-width: 68rem; margin: auto; padding: 1.5rem 0.625rem; background: var(--paper); color: var(--ink); font: 1rem/1.4 system-ui, sans-serif; }
h1, h2 { margin: 0; font-family: Georgia, serif; line-height: 1.2; overflow-wrap: anywhere; }
h2 { font-size: 1.25rem; }
header { padding: 0 0.75rem; }
p { margin: 0.375rem 0 0.75rem; color: var(--muted); }
section { margin-bottom: 0.75rem; padding: 1rem min(1rem, 3vw); border: 1px solid var(--line); border-radius: 0.875rem; background: var(--surface); break-inside: avoid; overflow-x: auto; }
section p, summary, figure, th { font-size: 0.8125rem; }
.columns { columns: 24rem; column-gap: 0.75rem; }
figure { margin: 0 0 0.75rem; color: var(--muted); }
figure div { display: flex; justify-content: space-between; }
svg { display: block; width: 100%; height: 11rem; border-block: 1px solid var(--line); fill: var(--bar); }
svg line { stroke: var(--line); vector-effect: non-scaling-stroke; }
rect:hover { fill: var(--ink); }
summary { padding: 0.25rem 0; cursor: pointer; }
table { width: 100%; border-collapse: collapse; font-size: min(0.9375rem, 3.9vw); font-variant-numeric: tabular-nums; }
th { color: var(--muted); font-weight: 600; vertical-align: bottom; }
th, td { padding: 0.3rem 0 0.3rem 0.375rem; text-align: right; }
td { border-top: 1px solid var(--line); white-space: nowrap; }
tr > :first-child { padding-left: 0; text-align: left; white-space: normal; }
tr > :last-child { width: 34%; }
td:last-child { display: flex; width: auto; align-items: center; gap: 0.25rem; }
td span { flex: 1; min-width: 1rem; margin-left: 8%; }
td b { min-width: 4.2ch; font-weight: 600; }
td i { display: block; height: 0.625rem; border-radius: 0.2rem; background: var(--bar); }`;

/** The chart has a bar for each day. Past this many, gaps between them would only blur. */
const MOST_BARS_APART = 100;
/** A site's first days get bars no wider than a fortnight's. */
const FEWEST_SLOTS = 14;

export async function reportPage(report: Report, names: Names): Promise<string> {
  const days = daysTable(report, report.days.length);
  const page = await html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>${names.site}: report of ${report.to}</title>
<style>${raw(STYLE)}</style>
<header><h1>${names.site}</h1><p>${periodText(report)}</p></header>
<main>
<section><h2>${days.title}</h2><p>${days.note}</p>${chartOf(report)}
<details><summary>Each day's figures</summary>${tableOf({ ...days, rows: days.rows.toReversed() })}</details></section>
<div class="columns">${otherTables(report, names).map(
    (table) =>
      html`\n<section><h2>${table.title}</h2><p>${table.note}</p>${table.rows.length > 0 && tableOf(table)}</section>`,
  )}</div>
</main>
</html>
`;
  return page.toString();
}

function chartOf({ days, from, to }: Report) {
  const most = Math.max(...days.map(({ players }) => players));
  const usual = Math.round(sum(days.map(({ players }) => players)) / days.length);
  const slot = Math.max(1, FEWEST_SLOTS / days.length);
  const width = days.length > MOST_BARS_APART ? 1.05 : 0.8 / slot;
  const top = Math.max(1, most);
  const bars = days.map(
    ({ day, players }, place) =>
      html`<rect x="${place + (1 - width) / 2}" y="${top - players}" width="${width}" height="${players}"><title>${day}: ${count(players)}</title></rect>`,
  );
  return html`<figure><div><span>${count(most)} at most</span><span>${count(usual)} on average</span></div>
<svg viewBox="0 0 ${days.length} ${top}" preserveAspectRatio="none" role="img" aria-label="Players by day, as in the table below">
<line x2="100%" y1="50%" y2="50%"/>${bars}</svg><div><span>${from}</span><span>${to}</span></div></figure>`;
}

function tableOf({ headings, rows }: Table) {
  const lines = rows.map(({ cells, bar }) => {
    const plain = cells.slice(0, -1).map((cell) => html`<td>${cell}</td>`);
    return html`\n<tr>${plain}<td><span><i style="width: ${(bar * 100).toFixed(1)}%"></i></span><b>${cells.at(-1)}</b></td></tr>`;
  });
  return html`<table><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr>${lines}</table>`;
}
