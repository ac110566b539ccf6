/** These hooks keep what the server says of a group fresh for as long as it is shown. */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Day } from "../../../core/day.ts";
import type { GroupDay } from "../../../protocol/groups.ts";
import { useOutbox } from "../standings/posting.ts";
import { useGroups } from "./groups.ts";

const POLL_MS = 30_000;

export interface Fetched<Value> {
  /** The value is missing until the first answer, and is kept through a failed fetch. */
  readonly value: Value | undefined;
  readonly failed: boolean;
}

/** Fetches now, after each change or posted result, and every so often. `key` names what `fetch` asks for. */
export function useFresh<Value>(key: string, fetch: () => Promise<Value>): Fetched<Value> {
  const [groups, outbox] = [useGroups(), useOutbox()];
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
  }, [key, groups.changes.value, outbox.answers.value]);
  return { value: held(), failed: latest.value.key === key && latest.value.failed };
}

/** Gives a day's table for each of the player's groups. With no day, or no groups, nothing is asked. */
export function useEveryGroup(day: Day | undefined): Fetched<GroupDay[]> {
  const groups = useGroups();
  const ids = day ? groups.list.value.map(({ id }) => id) : [];
  return useFresh(`${day} ${ids}`, () => Promise.all(ids.map((id) => groups.fetchDay(id, day as Day))));
}
