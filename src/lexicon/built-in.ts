import type { Lexicon } from "./lexicon.ts";
import { unpackLexicon } from "./unpack.ts";

let builtIn: Promise<Lexicon> | undefined;

/**
 * The built-in lexicon, loaded once. Its words are a module of their own, so Node reads them only when
 * asked, and a bundler splits them off with no asset handling.
 */
export function loadLexicon(): Promise<Lexicon> {
  builtIn ??= import("./packed.generated.ts").then(({ packed }) => unpackLexicon(packed));
  return builtIn;
}
