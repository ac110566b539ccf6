import { builtInLanguage } from "../languages/built-in.ts";
import { wordsPath } from "../protocol/site.ts";

/** Where a site keeps a built-in language's words. */
export async function wordsFileOf(code: string): Promise<string> {
  return wordsPath((await builtInLanguage(code)?.labels())?.wordsFingerprint ?? "");
}
