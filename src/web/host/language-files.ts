/** Reads the files of the puzzles' language. Each is fetched once, and a read rejects if its file is out of reach. */
import { host } from "#host";
import { type TextName, textPath } from "../../protocol/site.ts";
import { config, language, languageConfig } from "./config.ts";

const files = new Map<string, Promise<string>>();

function readOnce(path: string): Promise<string> {
  const text = files.get(path) ?? host.readFile(path);
  files.set(path, text);
  text.catch(() => files.delete(path));
  return text;
}

export function readText(name: TextName): Promise<string> {
  return readOnce(textPath(config.version, language.code, name));
}

export function readWords(): Promise<string> {
  return readOnce(languageConfig.wordsFile);
}

/** A static host may answer for a missing file with a page, and then the file must be asked for again. */
export function forgetFiles(): void {
  files.clear();
}
