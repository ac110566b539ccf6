/** Reads the files that people give the command, and reports what the system refuses in one line. */
import { createReadStream, fstatSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { getBOMEncoding, labelToName, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding.js";
import { InvalidArgumentError } from "commander";
import { InputError } from "../core/input-error.ts";

const LARGEST_MB = 64;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these characters tell a binary file from text.
const BINARY = /[\x00-\x08\x0e-\x19\x1c-\x1f]/;

export const DEFAULT_ENCODING = "UTF-8";
export const ENCODING_ADVICE =
  "save it as plain text in UTF-8, or name its encoding with --encoding: on Windows that is windows-1252 in Western Europe, " +
  "1250 in Central Europe, 1257 in the Baltic states and 1254 in Turkey. A wrong one gives wrong letters";

/** Parses the value of `--encoding`. The Encoding Standard gives the name "replacement" to those that it bars. */
export function parseEncoding(label: string): string {
  const name = labelToName(label);
  if (name && name !== "replacement") return name;
  throw new InvalidArgumentError("Use a name such as UTF-8, windows-1252 or ISO-8859-2.");
}

/** Gives the text of a file, or of a stream such as standard input. Messages call it by `name`. */
export async function readText(
  source: string | AsyncIterable<Buffer>,
  name: string,
  encoding?: string,
): Promise<string> {
  return decodeText(await readBytes(source, name), name, encoding);
}

export function decodeText(bytes: Buffer, name: string, encoding: string = DEFAULT_ENCODING): string {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true });
  let text: string;
  try {
    text = decoder.decode(bytes);
  } catch {
    const [before = ""] = legacyHookDecode(bytes, encoding).split("\ufffd", 1);
    const line = before.split(/\r\n?|\n/).length;
    throw new InputError(
      `line ${line} of ${name} is not ${labelToName(decoder.encoding)}: ${ENCODING_ADVICE}`,
    );
  }
  if (BINARY.test(text)) throw new InputError(`${name} is binary, not text: ${ENCODING_ADVICE}`);
  if (text.trim() === "") throw new InputError(`${name} is empty`);
  return text;
}

/** The bytes are counted as they arrive, because a pipe or a device does not tell its size. */
export async function readBytes(source: string | AsyncIterable<Buffer>, name: string): Promise<Buffer> {
  const input: AsyncIterable<Buffer> = typeof source === "string" ? createReadStream(source) : source;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of input) {
      size += chunk.length;
      if (size > LARGEST_MB * 2 ** 20) throw new InputError(`${name} is over ${LARGEST_MB} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    throw explained(`cannot read ${name}`, error);
  }
  return Buffer.concat(chunks);
}

export function standardInput(): AsyncIterable<Buffer> {
  // Node would read a folder as if it were an empty file.
  if (fstatSync(0).isDirectory()) throw new InputError("the input is a folder: give a file");
  return process.stdin;
}

/** Runs work on files. An error from the system becomes one line that begins with `failure`. */
export function withFiles<Value>(failure: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw explained(failure, error);
  }
}

function explained(failure: string, error: unknown): unknown {
  const [, cause] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return cause === undefined ? error : new InputError(`${failure}: ${cause}`);
}
