/** The words that the pages treat apart. No edition depends on these lists. */
import { readDataFile, readEdit, readList } from "./data-files.ts";
import { readFlaggedWords } from "./flagged.ts";

function wordsIn(text: string): string[] {
  return text.replace(/^#.*/gm, "").trim().split(/\s+/).sort();
}

/** The slurs that the accepted list holds. */
export function readSlurs(): string[] {
  return wordsIn(readDataFile("slurs.txt"));
}

/** The slurs that it does not hold, but a host's own list may. */
export function readBlockedSlurs(): string[] {
  return wordsIn(/^# Slurs$(.*?)^#/ms.exec(readDataFile("edits/blocked.txt"))?.[1] ?? "");
}

/** Accepted words that score, but get no praise. */
export function readCoarse(): string[] {
  const [innocent, slurs] = [new Set(readEdit("innocent")), new Set(readSlurs())];
  const coarse = new Set([
    ...readEdit("coarse"),
    ...[...readFlaggedWords()].filter((word) => !innocent.has(word)),
  ]);
  return readList("accepted").filter((word) => coarse.has(word) && !slurs.has(word));
}
