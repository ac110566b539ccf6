import { createRequire } from "node:module";
import { cuss } from "cuss";

const LIKELY_PROFANE = 2;

/** Reads the words that two public profanity lists flag. They overreach (KUMQUAT), so edits/innocent.txt answers them. */
export function readFlaggedWords(): Set<string> {
  const naughty: readonly string[] = createRequire(import.meta.url)("naughty-words/en.json");
  return new Set([...Object.keys(cuss).filter((word) => cuss[word] === LIKELY_PROFANE), ...naughty]);
}
