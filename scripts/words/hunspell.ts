/**
 * Spells out a Hunspell dictionary. The readers on npm give a word or a verdict, but the recipe needs each form's
 * headword and tags. Compounds are left to the caller, and forms with an apostrophe or a hyphen are left out.
 */
export interface Form {
  readonly word: string;
  readonly headword: string;
  /** The tags are the fields of the entry and its affixes, such as `po:nom`, and `flag:X` for each affix. */
  readonly tags: string;
  /** Such a form is no word alone, but begins compounds, as Arbeits begins Arbeitszeit. */
  readonly beginsCompounds?: boolean;
}

interface Affix {
  readonly isPrefix: boolean;
  readonly combines: boolean;
  readonly strip: string;
  readonly add: string;
  readonly condition: RegExp;
  readonly flags: readonly string[];
  readonly tags: string;
}

const LETTERS = /^\p{L}*$/u;

export function* formsOf(aff: string, dic: string): Generator<Form> {
  const setting = (name: string): string => new RegExp(`^${name} (\\S+)`, "m").exec(aff)?.[1] ?? "";
  const flagPattern = { long: /../gu, num: /\d+/g }[setting("FLAG")] ?? /./gu;
  const split = (flags: string): string[] => flags.match(flagPattern) ?? [];
  const affixes = readAffixes(aff, split);
  const needsAffix = setting("NEEDAFFIX");
  // Words whose case must be kept are symbols and abbreviations.
  const noWord = ["FORBIDDENWORD", "ONLYINCOMPOUND", "KEEPCASE"].map(setting);
  const [circumfix, compoundBegin] = [setting("CIRCUMFIX"), setting("COMPOUNDBEGIN")];

  function* grow(form: Form, flags: readonly string[], depth: number): Generator<Form> {
    if (flags.includes(compoundBegin)) yield { ...form, beginsCompounds: true };
    if (flags.some((flag) => noWord.includes(flag) || flag === circumfix)) return;
    if (!flags.includes(needsAffix)) yield form;
    if (depth === 2) return;
    const rules = flags.flatMap((flag) => affixes.get(flag) ?? []);
    const prefixes = rules.filter(({ isPrefix, combines }) => isPrefix && combines);
    for (const rule of rules) {
      const next = attach(form, rule);
      if (!next) continue;
      for (const grown of grow(next, rule.flags, depth + 1)) {
        yield grown;
        if (rule.isPrefix || !rule.combines) continue;
        for (const prefix of prefixes) {
          const both = attach(grown, prefix);
          if (both) yield* grow(both, prefix.flags, 2);
        }
      }
    }
  }

  for (const line of dic.split("\n").slice(1)) {
    const [, word = "", flags = "", tags = ""] = /^([^\s/]+)(?:\/(\S*))?(.*)/.exec(line) ?? [];
    const headword = /\bst:(\S+)/.exec(tags)?.[1] ?? word;
    if (word && LETTERS.test(word)) yield* grow({ word, headword, tags }, split(flags), 0);
  }
}

function readAffixes(aff: string, split: (flags: string) => string[]): Map<string, Affix[]> {
  const affixes = new Map<string, Affix[]>();
  const combining = new Set<string>();
  for (const line of aff.match(/^[PS]FX .*/gm) ?? []) {
    const [kind, flag = "", strip = "", addition = "", condition = ".", ...fields] = line.trim().split(/\s+/);
    if (!affixes.has(flag)) {
      affixes.set(flag, []);
      if (strip === "Y") combining.add(flag);
      continue;
    }
    const [add = "", flags = ""] = addition.replace(/^0/, "").split("/");
    if (!LETTERS.test(add)) continue;
    const isPrefix = kind === "PFX";
    affixes.get(flag)?.push({
      isPrefix,
      combines: combining.has(flag),
      strip: strip === "0" ? "" : strip,
      add,
      condition: new RegExp(isPrefix ? `^${condition}` : `${condition}$`),
      flags: split(flags),
      tags: [` flag:${flag}`, ...fields].join(" "),
    });
  }
  return affixes;
}

/** A prefix makes a new word, where a suffix makes a form of the same one. */
function attach({ word, headword, tags }: Form, affix: Affix): Form | undefined {
  const { isPrefix, strip, add, condition } = affix;
  if (!(isPrefix ? word.startsWith(strip) : word.endsWith(strip)) || !condition.test(word)) return undefined;
  // Such a prefix only stands in for an elided article.
  if (isPrefix && add === strip) return undefined;
  return {
    word: isPrefix ? add + word.slice(strip.length) : word.slice(0, word.length - strip.length) + add,
    headword: isPrefix ? add + headword.slice(strip.length) : headword,
    tags: tags + affix.tags,
  };
}
