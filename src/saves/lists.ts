/** A maker's lists are kept under a key each, and go into backups. */
import * as v from "valibot";
import { fingerprint } from "../core/hash.ts";
import { KEY_PREFIX } from "./save.ts";
import type { KeyValueStore } from "./store.ts";

export const LIST_PREFIX = `${KEY_PREFIX}list:`;

export const ListSchema = v.object({
  /** This is the text that was typed or pasted. */
  words: v.string(),
  second: v.optional(v.picklist(["clues", "words"])),
  /** Once a row has been edited, the rows are no longer read from the text. */
  rows: v.optional(v.array(v.object({ typed: v.string(), clue: v.string() }))),
  language: v.string(),
  title: v.string(),
  message: v.string(),
  minutes: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(60)),
  bank: v.boolean(),
  /** The layout's number counts from 1, and is the search's seed. */
  layout: v.number(),
  savedAt: v.number(),
});

export type List = v.InferOutput<typeof ListSchema>;

/** Gives the lists with their ids, with the last changed first. */
export function keptLists(store: KeyValueStore): [id: string, list: List][] {
  return store
    .keys()
    .filter((key) => key.startsWith(LIST_PREFIX))
    .flatMap((key): [string, List][] => {
      const read = v.safeParse(v.pipe(v.string(), v.parseJson(), ListSchema), store.get(key));
      return read.success ? [[key.slice(LIST_PREFIX.length), read.output]] : [];
    })
    .sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

/** Adds the lists that the store lacks, and counts them. A list that was changed since is kept in both forms. */
export function addLists(store: KeyValueStore, lists: readonly List[]): number {
  const idOf = (list: List): string => fingerprint(JSON.stringify({ ...list, savedAt: 0 }));
  const here = new Set(keptLists(store).map(([, list]) => idOf(list)));
  const added = lists.filter((list) => !here.has(idOf(list)));
  for (const list of added) {
    let key = LIST_PREFIX + idOf(list);
    while (store.get(key) !== undefined) key += "+";
    store.set(key, JSON.stringify(list));
  }
  return added.length;
}
