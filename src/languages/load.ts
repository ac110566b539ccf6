/** Gives an edition its words when they are first needed, so that a language that nobody plays takes no memory. */
import type { Lexicon } from "../lexicon/lexicon.ts";
import { loadEditions } from "./built-in.ts";
import { type Edition, lexiconOf, type PackedEdition } from "./editions.ts";

const loaded = new WeakMap<Edition, Promise<PackedEdition>>();

/** A host's edition has its words already. */
export function withWords(edition: Edition | PackedEdition): Promise<PackedEdition> {
  if ("packed" in edition) return Promise.resolve(edition);
  const loading =
    loaded.get(edition) ??
    loadEditions(edition.language.code).then(
      (all) => all.find(({ number }) => number === edition.number) as PackedEdition,
    );
  loaded.set(edition, loading);
  return loading;
}

export async function lexiconFor(edition: Edition): Promise<Lexicon> {
  return lexiconOf(await withWords(edition));
}
