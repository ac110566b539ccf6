/** The plan lies beside the site file. It holds the boards that `wordgrid plan` chose, as calendars' lines. */
import { existsSync, renameSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import * as v from "valibot";
import { isDay } from "../../core/day.ts";
import { InputError } from "../../core/input-error.ts";
import type { Language } from "../../lexicon/language.ts";
import { type Line, printCalendar, readLine } from "../../play/calendar.ts";
import { jsonIn } from "../../saves/save.ts";
import { readText, withFiles } from "../files.ts";
import type { SiteFile } from "../site-file/read.ts";

const FORMAT = "wordgrid-plan 1";
const HEADING =
  "# `wordgrid plan` wrote this. Keep it beside the site file: without it, days that have been played lose their boards.";

/** A host's own list is kept as it was planned, so that its days outlast a change to it. */
const LIST = v.object({
  tiles: v.object({
    alphabet: v.string(),
    dice: v.array(v.string()),
    values: v.array(v.string()),
    plainQ: v.optional(v.literal(true)),
  }),
  editions: v.pipe(
    v.array(
      v.object({ number: v.number(), firstDay: v.pipe(v.string(), v.check(isDay)), lexicon: v.string() }),
    ),
    v.nonEmpty(),
  ),
  packed: v.string(),
  differences: v.record(v.string(), v.string()),
});
export type PlannedList = v.InferOutput<typeof LIST>;

/** A section is one language's part of the plan. */
export interface Section {
  readonly rows: readonly { readonly text: string; readonly number?: number }[];
  readonly list?: PlannedList | undefined;
}

export function planFileOf(siteFile: string): string {
  const { dir, name } = parse(siteFile);
  return join(dir, `${name}.plan.txt`);
}

export class PlanFile {
  readonly file: string;
  readonly sections: Map<string, Section> = new Map();
  /** This is empty while there is no file. */
  private written = "";

  constructor(site: SiteFile) {
    this.file = planFileOf(site.file);
  }

  /** A site that has not been planned has an empty plan. */
  async read(): Promise<this> {
    if (!existsSync(this.file)) return this;
    this.parse(await readText(this.file, this.file));
    this.written = this.print();
    return this;
  }

  exists(): boolean {
    return this.written !== "";
  }

  linesIn(language: Language): Line[] {
    return (this.sections.get(language.code)?.rows ?? []).map(({ text, number }) => {
      const line = readLine(language, text);
      if (!line) throw this.damageAt(number);
      return line;
    });
  }

  set(code: string, lines: readonly Line[], list: PlannedList | undefined): void {
    const rows = (printCalendar(lines).match(/.+/g) ?? []).map((text) => ({ text }));
    this.sections.set(code, { rows, list });
  }

  /** Writes the file if anything has changed. It is replaced whole, so a run that is stopped leaves a sound one. */
  save(): void {
    const text = this.print();
    if (text === this.written) return;
    withFiles(`cannot write ${this.file}`, () => {
      writeFileSync(`${this.file}.new`, text);
      renameSync(`${this.file}.new`, this.file);
    });
    this.written = text;
  }

  /** The last line shows that the file has not been cut short. */
  print(): string {
    const sections = [...this.sections].flatMap(([code, { rows, list }]) =>
      rows.length === 0 && !list
        ? []
        : [
            `language ${code}`,
            ...rows.map(({ text }) => text),
            ...(list ? [`list ${JSON.stringify(list)}`] : []),
          ],
    );
    return [HEADING, FORMAT, ...sections, "end\n"].join("\n");
  }

  private parse(whole: string): void {
    const [first, ...rows] = whole
      .split(/\r\n?|\n/)
      .map((text, index) => ({ text: text.trim(), number: index + 1 }))
      .filter(({ text }) => text !== "" && !text.startsWith("#"));
    if (first?.text !== FORMAT)
      throw /^wordgrid-plan \d+$/.test(first?.text ?? "")
        ? new InputError(`${this.file} needs a newer Wordgrid`)
        : this.damageAt(first?.number);
    const last = rows.pop() ?? first;
    if (last.text !== "end") throw this.damageAt(last.number);
    let section: { rows: Section["rows"][number][]; list?: PlannedList } | undefined;
    for (const row of rows) {
      const [, key, value = ""] = /^(language|list) (.+)$/.exec(row.text) ?? [];
      const list = key === "list" ? jsonIn(value) : undefined;
      if (key === "language" && !this.sections.has(value)) {
        section = { rows: [] };
        this.sections.set(value, section);
      } else if (section && v.is(LIST, list)) section.list = list;
      else if (section && !key) section.rows.push(row);
      else throw this.damageAt(row.number);
    }
  }

  private damageAt(line: number | undefined): InputError {
    const place = line ? `line ${line} of ${this.file}` : this.file;
    return new InputError(`${place} is not as \`wordgrid plan\` wrote it: put back a good copy of the file`);
  }
}
