/** A Hunspell dictionary lists misspellings and fragments among its words, and only its `.aff` tells them apart. */
import { isUtf8 } from "node:buffer";
import { labelToName, legacyHookDecode } from "@exodus/bytes/encoding.js";

export interface Affixes {
  /** The file names this encoding for itself and its dictionary, if it is not UTF-8. */
  readonly legacyEncoding: string | undefined;
  /** Gives the settings, such as `NEEDAFFIX`, by which an entry with these flags is no word. */
  bansOn(flags: string): string[];
}

const BANS = ["FORBIDDENWORD", "NEEDAFFIX", "PSEUDOROOT", "ONLYINCOMPOUND"];
const FLAG_PATTERNS: Readonly<Record<string, RegExp>> = { long: /../gu, num: /[1-9]\d*/g };

export function readAffixes(bytes: Buffer): Affixes {
  const label = /^(?:\xef\xbb\xbf)?SET[ \t]+(?:microsoft-)?(\S+)/m.exec(bytes.toString("latin1"))?.[1];
  const named = labelToName(label ?? "") ?? "UTF-8";
  const legacyEncoding = named === "UTF-8" ? undefined : named;
  // Flags are bytes to Hunspell, so a file that names UTF-8 may have some that are not.
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? "UTF-8" : (legacyEncoding ?? "windows-1252"));
  const valuesOf = (name: string): string[] =>
    Array.from(text.matchAll(new RegExp(`^[ \\t]*${name}[ \\t]+(\\S+)`, "gm")), ([, value = ""]) => value);
  const pattern = FLAG_PATTERNS[valuesOf("FLAG")[0] ?? ""] ?? /./gu;
  const split = (flags: string = ""): string[] => flags.match(pattern) ?? [];
  const bans = [...BANS, ...(/^FORBIDWARN/m.test(text) ? ["WARN"] : [])].map(
    (name) => [name, split(valuesOf(name)[0])[0] ?? ""] as const,
  );
  // The first AF line is a count, so each alias is at its own number.
  const aliases = valuesOf("AF");
  return {
    legacyEncoding,
    bansOn(field) {
      const flags = split(aliases.length > 0 ? field && aliases[Number(field)] : field);
      return bans.flatMap(([name, flag]) => (flags.includes(flag) ? [name] : []));
    },
  };
}

/** Gives the stems of entries such as `cat/SM po:noun` that are words by themselves. */
export function stemsOf(entries: readonly string[], affixes?: Affixes): string[] {
  const forbidden = new Set<string>();
  const stems = entries.flatMap((entry) => {
    const [stem = ""] = entry.split(/\/|\s\w\w:/, 1);
    const bans = affixes?.bansOn(/^[^\t/]*\/(\S+)/.exec(entry)?.[1] ?? "") ?? [];
    if (bans.includes("FORBIDDENWORD")) forbidden.add(stem);
    return bans.length > 0 ? [] : [stem];
  });
  // A forbidden spelling stays so, even where another entry allows it.
  return stems.filter((stem) => !forbidden.has(stem));
}
