/** The player's groups, and what the server says of them, kept fresh while it is shown. */
import { computed, signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import type { Day } from "../../core/day.ts";
import { type GroupDay, GroupDaySchema, GroupListSchema, type GroupName } from "../../protocol/groups.ts";
import { ask, Refused } from "../player/server.ts";
import { outbox } from "../shell/outbox.ts";
import { GROUPS_KEY } from "../storage/keys.ts";
import { store } from "../storage/store.ts";

/** How often a table in view is fetched again. */
const POLL_MS = 30_000;

const stored = computed(() => {
  store.version.value;
  return store.get(GROUPS_KEY);
});

/** As last seen, the one last looked at first. */
export const groups = computed((): GroupName[] => {
  try {
    return v.parse(GroupListSchema.entries.groups, JSON.parse(stored.value ?? "[]"));
  } catch {
    return [];
  }
});

function keepGroups(list: readonly GroupName[]): void {
  const text = JSON.stringify(list.map(({ id, name }) => ({ id, name })));
  if (list.length === 0) store.remove(GROUPS_KEY);
  else if (text !== stored.peek()) store.set(GROUPS_KEY, text);
}

export function putFirst(group: GroupName): void {
  keepGroups([group, ...groups.peek().filter(({ id }) => id !== group.id)]);
}

export function forgetGroup(id: string): void {
  keepGroups(groups.peek().filter((group) => group.id !== id));
}

/** The name of a group that the player turned out to be no longer in, until the Friends page has told them. */
export const LOST_GROUP_KEY = `${GROUPS_KEY}:lost`;

/** Finds the groups that the player has joined or left on another device, or was removed from. */
export async function refreshGroups(): Promise<void> {
  const before = stored.peek();
  const { groups: all } = await ask("GET", "groups", { answer: GroupListSchema });
  // Otherwise this page has changed them meanwhile, and the answer may be from before that.
  if (stored.peek() !== before) return;
  const lost = groups.peek().find(({ id }) => !all.some((group) => group.id === id));
  if (lost) store.set(LOST_GROUP_KEY, lost.name);
  const place = (group: GroupName): number => groups.peek().findIndex(({ id }) => id === group.id);
  keepGroups(all.sort((a, b) => place(a) - place(b)));
}

const changes = signal(0);

/** Has every table fetched again, after something has been changed. */
export function refreshTables(): void {
  changes.value++;
}

export interface Fetched<Value> {
  /** Kept through a failed fetch. Nothing, until the first answer. */
  readonly value: Value | undefined;
  readonly failed: boolean;
}

/** Fetches now, after each change or posted result, and every so often. `key` names what `fetch` asks for. */
export function useFresh<Value>(key: string, fetch: () => Promise<Value>): Fetched<Value> {
  const latest = useSignal<Fetched<Value> & { readonly key?: string }>({ value: undefined, failed: false });
  const held = (): Value | undefined => (latest.value.key === key ? latest.value.value : undefined);
  useEffect(() => {
    const listening = new AbortController();
    const refresh = (): void => {
      if (document.hidden && held()) return;
      void fetch()
        .then(
          (value) => ({ key, value, failed: false }),
          () => ({ key, value: held(), failed: true }),
        )
        .then((fetched) => {
          if (!listening.signal.aborted) latest.value = fetched;
        });
    };
    refresh();
    const timer = setInterval(refresh, POLL_MS);
    for (const event of ["visibilitychange", "online"]) addEventListener(event, refresh, listening);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [key, changes.value, outbox.answers.value]);
  return { value: held(), failed: latest.value.key === key && latest.value.failed };
}

export async function fetchDay(id: string, day: Day): Promise<GroupDay> {
  return ask("GET", `groups/${id}/${day}`, { answer: GroupDaySchema }).catch(async (error: unknown) => {
    if (error instanceof Refused && error.status === 404) await refreshGroups();
    throw error;
  });
}

/** A day's table for each of the player's groups. With no day, or no groups, nothing is asked. */
export function useEveryGroup(day: Day | undefined): Fetched<GroupDay[]> {
  const ids = day ? groups.value.map(({ id }) => id) : [];
  return useFresh(`${day} ${ids}`, () => Promise.all(ids.map((id) => fetchDay(id, day as Day))));
}
