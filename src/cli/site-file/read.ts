/** Reads a site file, and knows the line of each thing in it. */
import { dirname, isAbsolute, join } from "node:path";
import * as v from "valibot";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { InputError } from "../../core/input-error.ts";
import { readText } from "../files.ts";
import { SITE_FILE, type SiteSettings } from "./schema.ts";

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
  return parseSiteFile(await readText(file, file), file);
}

export function parseSiteFile(text: string, file: string): SiteFile {
  const lineCounter = new LineCounter();
  // In the failsafe schema every value is text, so `no`, `null` and `true` are words like any other.
  const document = parseDocument(text, { schema: "failsafe", lineCounter, prettyErrors: false });
  const placeAt = (offset: number): string => `line ${lineCounter.linePos(offset).line} of ${file}`;
  const placeOf = (path: Path): string => placeAt(offsetOf(document, path));
  const mistake = (path: Path, message: string): InputError => new InputError(`${placeOf(path)}: ${message}`);

  const [error] = document.errors;
  if (error) throw new InputError(`${placeAt(error.pos[0])}: ${error.message}`);
  const { issues, output } = v.safeParse(SITE_FILE, document.toJS() || {}, { abortEarly: true });
  if (issues) {
    const path = issues[0].path?.map(({ key }) => key as string | number) ?? [];
    throw mistake(path, `${path.join(".")} ${issues[0].message}`);
  }
  const beside = (name: string): string => (isAbsolute(name) ? name : join(dirname(file), name));
  return { file, settings: output as SiteSettings, beside, placeOf, mistake };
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
