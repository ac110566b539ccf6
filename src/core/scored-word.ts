export interface ScoredWord {
  readonly word: string;
  readonly score: number;
}

/** Highest score first, then by spelling. Locale rules are avoided, as they differ between machines. */
export function byScoreThenSpelling(a: ScoredWord, b: ScoredWord): number {
  return b.score - a.score || (a.word < b.word ? -1 : 1);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, value) => total + value, 0);
}
