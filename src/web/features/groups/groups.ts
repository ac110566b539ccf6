/** The browser keeps a list of the player's groups, so that a page knows which tables to ask for. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import type { Day } from "../../../core/day.ts";
import { type GroupDay, GroupDaySchema, GroupListSchema, type GroupName } from "../../../protocol/groups.ts";
import { type FullApp, serviceContext } from "../../platform/app.ts";
import { Refused } from "../../platform/server.ts";
import { GROUPS_KEY } from "../../platform/store.ts";

/** This key holds the name of a group that the player is no longer in, until a page has told them. */
export const LOST_GROUP_KEY = `${GROUPS_KEY}:lost`;

export interface Groups {
  /** The group that was last looked at is first. */
  readonly list: ReadonlySignal<GroupName[]>;
  /** This count rises at each call of `refreshTables`, and every table in view is then fetched again. */
  readonly changes: ReadonlySignal<number>;
  putFirst(group: GroupName): void;
  forget(id: string): void;
  /** Finds the groups that the player has joined or left on another device, or was removed from. */
  refreshList(): Promise<void>;
  refreshTables(): void;
  fetchDay(id: string, day: Day): Promise<GroupDay>;
}

export const [GroupsContext, useGroups] = serviceContext<Groups>();

export function createGroups({ store, server }: FullApp): Groups {
  const stored = store.watch(GROUPS_KEY);
  const list = computed((): GroupName[] => {
    try {
      return v.parse(GroupListSchema.entries.groups, JSON.parse(stored.value ?? "[]"));
    } catch {
      return [];
    }
  });
  const changes = signal(0);
  const without = (id: string): GroupName[] => list.peek().filter((group) => group.id !== id);

  function keep(groups: readonly GroupName[]): void {
    const json = JSON.stringify(groups.map(({ id, name }) => ({ id, name })));
    if (groups.length === 0) store.remove(GROUPS_KEY);
    else if (json !== stored.peek()) store.set(GROUPS_KEY, json);
  }

  async function refreshList(): Promise<void> {
    const before = stored.peek();
    const { groups: all } = await server.ask("GET", "groups", { answer: GroupListSchema });
    // If this page has changed the list meanwhile, the answer may be from before that.
    if (stored.peek() !== before) return;
    const lost = list.peek().find(({ id }) => !all.some((group) => group.id === id));
    if (lost) store.set(LOST_GROUP_KEY, lost.name);
    const place = (group: GroupName): number => list.peek().findIndex(({ id }) => id === group.id);
    keep(all.sort((a, b) => place(a) - place(b)));
  }

  return {
    list,
    changes,
    putFirst: (group) => keep([group, ...without(group.id)]),
    forget: (id) => keep(without(id)),
    refreshList,
    refreshTables: () => void changes.value++,
    fetchDay: (id, day) =>
      server.ask("GET", `groups/${id}/${day}`, { answer: GroupDaySchema }).catch(async (error: unknown) => {
        if (error instanceof Refused && error.status === 404) await refreshList();
        throw error;
      }),
  };
}
