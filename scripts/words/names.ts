/** Tells a spelling dictionary's words from its names. */
import type { Form } from "./hunspell.ts";

export interface SortedOut {
  readonly words: readonly Form[];
  /** The names are in the form that `countedAs` gives. */
  readonly names: ReadonlySet<string>;
}

const SHORTEST_PART = 3;

/** Gives a word as the frequency lists have it. */
export function countedAs(word: string): string {
  return word.toLowerCase().replaceAll("ß", "ss");
}

function isCapitalised({ word }: Form): boolean {
  return /^\p{Lu}/u.test(word);
}

function sortOut(forms: readonly Form[], isName: (form: Form) => boolean): SortedOut {
  const whole = forms.filter(({ beginsCompounds }) => !beginsCompounds);
  return {
    words: whole.filter((form) => !isName(form)),
    names: new Set(whole.filter(isName).map(({ word }) => countedAs(word))),
  };
}

export function sortOutNames(forms: readonly Form[]): SortedOut {
  return sortOut(forms, isCapitalised);
}

/**
 * Where nouns have capitals too, a noun is known from `listed`, or by having more forms than a name's genitive -s.
 * The dictionary leaves many compounds to be made by rule, so those among `seen` are added.
 */
export function sortOutNouns(
  forms: readonly Form[],
  listed: ReadonlySet<string>,
  seen: Iterable<string>,
): SortedOut {
  const nouns = new Set<string>();
  for (const { word, headword, beginsCompounds } of forms) {
    if (beginsCompounds || listed.has(headword) || ![headword, `${headword}s`].includes(word))
      nouns.add(headword);
  }
  const { words, names } = sortOut(forms, (form) => isCapitalised(form) && !nouns.has(form.headword));

  const byCount = (some: readonly Form[]): Map<string, Form> =>
    new Map(some.map((form) => [countedAs(form.word), form]));
  const known = byCount(words);
  const starts = byCount(forms.filter((form) => form.beginsCompounds && isCapitalised(form)));
  const ends = byCount(words.filter(isCapitalised));
  const compounds: Form[] = [];
  for (const key of seen) {
    if (known.has(key) || names.has(key)) continue;
    for (let cut = SHORTEST_PART; cut <= key.length - SHORTEST_PART; cut++) {
      const [start, end] = [starts.get(key.slice(0, cut)), ends.get(key.slice(cut))];
      if (!start || !end) continue;
      const join = (rest: string): string => start.word + rest.toLowerCase();
      compounds.push({ word: join(end.word), headword: join(end.headword), tags: end.tags });
      break;
    }
  }
  return { words: [...words, ...compounds], names };
}
