import { LanguageFolder } from "../words/language-folder.ts";
import { meaningOf } from "./gloss.ts";
import type { Synset } from "./wordnet.ts";

const OFFENSIVE_LABELS: ReadonlySet<string> = new Set(["obscenity", "disparagement", "ethnic_slur"]);

/** WordNet labels only some offensive senses; others say so in the gloss. */
const OFFENSIVE_WORDING =
  /\b(offensive|derogatory|disparaging|insulting|obscene|vulgar|pejorative) (term|name|word|slang)|\b(ethnic|racial) slur|\((offensive|derogatory|vulgar|pejorative)|\bterms? of (disparagement|abuse)|\bused (disparagingly|offensively)|\b(considered|sometimes|often|now) offensive/;

const edits = new LanguageFolder("en").edits();
const blocked: ReadonlySet<string> = new Set([...edits.blocked, ...edits.removals]);

/** Whether a sense may be shown for a lemma: written in lower case, so no name, and inoffensive. */
export function isSuitable(lemma: string, { spellings, usageLabels, gloss }: Synset): boolean {
  if (!spellings.includes(lemma) || blocked.has(lemma)) return false;
  if (usageLabels.some(({ name, spelling = lemma }) => spelling === lemma && OFFENSIVE_LABELS.has(name))) {
    return false;
  }
  const meaning = meaningOf(gloss).toLowerCase();
  return !OFFENSIVE_WORDING.test(meaning) && !meaning.split(/[^a-z]+/).some((word) => blocked.has(word));
}
