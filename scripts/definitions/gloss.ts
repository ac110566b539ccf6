const LONGEST_MEANING = 140;

/** A WordNet gloss without its example sentences, and without later clauses if it runs long. */
export function meaningOf(gloss: string): string {
  const [first = "", ...others] = gloss
    .replace(/(?:\s*[;:,(]\s*(?:e\.g\.,?|as in)?\s*|\s+e\.g\.,?\s*)".*$/, "")
    .replace(/`([^`']*)'/g, "‘$1’")
    // Not at a semicolon inside brackets.
    .split(/;\s*(?![^(]*\))/)
    .map((clause) => clause.trim())
    .filter((clause) => clause !== "");
  let meaning = first;
  for (const clause of others) {
    if (meaning.length + clause.length > LONGEST_MEANING) break;
    meaning += `; ${clause}`;
  }
  return meaning;
}
