export function foldAccents(word: string): string {
  return word.normalize("NFD").replace(/\p{Mark}/gu, "");
}

/** Gives what a word would be without a regular -S, -ED or -ING. Most guesses are no words: the caller checks. */
export function possibleStems(word: string): string[] {
  if (/i(es|ed)$/.test(word)) return [`${word.slice(0, -3)}y`, word.slice(0, -1), word.slice(0, -2)];
  if (/(s|x|z|ch|sh|o)es$/.test(word)) return [word.slice(0, -1), word.slice(0, -2)];
  if (/[^s]s$/.test(word)) return [word.slice(0, -1)];
  const root = /^(.{2,})(?:ed|ing)$/.exec(word)?.[1];
  if (root === undefined) return [];
  if (/(.)\1$/.test(root)) return [root, root.slice(0, -1), `${root}e`];
  // HOP would have doubled its last letter, so HOPING can only come from HOPE.
  return /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(root) ? [`${root}e`] : [`${root}e`, root];
}
