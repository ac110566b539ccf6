import type { Lexicon } from "./lexicon.ts";
import { unpackLexicon } from "./unpack.ts";

let builtIn: Promise<Lexicon> | undefined;

/**
 * The built-in lexicon, loaded once. Its words are a module of their own, so Node reads them only when
 * asked, and a bundler splits them off with no asset handling.
 */
export function loadLexicon(): Promise<Lexicon> {
  builtIn ??= loadPacked().then(unpackLexicon);
  return builtIn;
}

export async function loadPacked(): Promise<string> {
  return (await import("./packed.generated.ts")).packed;
}
