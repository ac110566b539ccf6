/** Packs the committed word lists into the module that `loadLexicon` imports. */
import { readFileSync, writeFileSync } from "node:fs";
import { packWords } from "../src/lexicon/pack.ts";

function readList(name: string): string[] {
  return readFileSync(new URL(`../data/${name}.txt`, import.meta.url), "utf8")
    .trim()
    .split(/\r?\n/);
}

const packed = packWords(readList("accepted"), readList("familiar"));
writeFileSync(
  new URL("../src/lexicon/packed.generated.ts", import.meta.url),
  `// Made by scripts/build-lexicon.ts from data/, where NOTICES.txt credits the sources.
export const packed: string = ${JSON.stringify(packed)};\n`,
);
