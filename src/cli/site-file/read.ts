/** Reads a site file, and knows the line of each thing in it. */
import { dirname, isAbsolute, join } from "node:path";
import * as v from "valibot";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { InputError, quote } from "../../core/input-error.ts";
import { ENCODING_ADVICE, readText } from "../files.ts";
import { SITE_FILE, type SiteSettings } from "./schema.ts";
import { firstSlip } from "./slips.ts";

/** A path is the keys that lead to a value, such as `["days", "2027-06-12", "words", 1]`. */
export type Path = readonly (string | number)[];

export interface SiteFile {
  /** The file's name, as it was given. */
  readonly file: string;
  readonly settings: SiteSettings;
  /** Gives the name by which to open a file that the site file names, or that lies beside it. */
  beside(name: string): string;
  /** Gives "line 9 of site.yaml". A path that the file lacks gets the line of its nearest parent. */
  placeOf(path: Path): string;
  /** Gives an error to throw, whose message begins with the place. */
  mistake(path: Path, message: string): InputError;
}

export async function readSiteFile(file: string): Promise<SiteFile> {
  // Unlike a list, a site file may be empty. YAML is always Unicode, so `--encoding` is no cure for it.
  const text = await readText(file, file).catch((error: Error) => {
    if (error.message === `${file} is empty`) return "";
    error.message = error.message.replace(ENCODING_ADVICE, "save it as plain text in UTF-8");
    throw error;
  });
  // Text that is copied from a web page has no-break spaces, which YAML takes for letters.
  const spaced = text.replace(/^[ \u00a0]*(?:-|[\w-]+:)?[ \u00a0]*/gm, (start) =>
    start.replaceAll("\u00a0", " "),
  );
  return parseSiteFile(spaced.replace(/\r\n?/g, "\n"), file);
}

export function parseSiteFile(text: string, file: string): SiteFile {
  const lineCounter = new LineCounter();
  // In the failsafe schema every value is text, so `no`, `null` and `true` are words like any other.
  const document = parseDocument(text, { schema: "failsafe", lineCounter, prettyErrors: false });
  const placeAt = (offset: number): string => `line ${lineCounter.linePos(offset).line} of ${file}`;
  const placeOf = (path: Path): string => placeAt(offsetOf(document, path));
  const mistake = (path: Path, message: string): InputError => new InputError(`${placeOf(path)}: ${message}`);

  const slip = firstSlip(document, text);
  if (slip) throw new InputError(`${placeAt(slip.offset)}: ${slip.message}`);
  const { issues, output } = v.safeParse(SITE_FILE, valuesOf(document, file));
  const [first] = (issues ?? []).map(explain).sort((a, b) => a.rank - b.rank);
  if (first) throw mistake(first.path, first.message);
  const beside = (name: string): string => (isAbsolute(name) ? name : join(dirname(file), name));
  return { file, settings: output as SiteSettings, beside, placeOf, mistake };
}

/** A key with nothing after it counts as absent, as happens when all that it held has become a comment. */
function valuesOf(document: Document, file: string): unknown {
  try {
    return (
      document.toJS({ reviver: (_key, value) => (value === "" || value === null ? undefined : value) }) ?? {}
    );
  } catch {
    throw new InputError(`${file} repeats itself too often through its aliases`);
  }
}

/** A missing key comes last, since a misspelt one is its likely cause. */
function explain(issue: v.BaseIssue<unknown>): { path: Path; message: string; rank: number } {
  const { message, input } = issue;
  const steps: readonly v.IssuePathItem[] = issue.path ?? [];
  const path = steps.map(({ key }) => String(key));
  const listed = steps.findIndex(({ type, input }) => type === "object" && Array.isArray(input));
  const name = (keys: Path): string => (keys.length === 0 ? "the file" : quote(keys.at(-1)));
  if (listed < 0) return { path, message: `${name(path)} ${message}`, rank: input === undefined ? 1 : 0 };
  const parent = path.slice(0, listed);
  return {
    path: parent,
    message: `${name(parent)} holds keys, not a list: take out the dashes or brackets`,
    rank: 0,
  };
}

function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const [parents, last] = [path.slice(0, -1), path.at(-1)];
  const parent = document.getIn(parents, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === last)?.key
    : isSeq(parent) && parent.items[Number(last)];
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, parents);
}
